#include "tests/core/records/readings.hpp"

#include <cinque/random.hpp>

#include <array>

namespace cinque::test {
namespace {

Game random_game(Random& random, int size) {
    Game game(size, random.pick(all_rules));
    for (std::size_t left = 1 + random.below(60); left > 0 && !game.is_over();) {
        const auto line = [&] {
            return static_cast<int>(random.below(static_cast<std::size_t>(size)));
        };
        if (const Point point{line(), line()}; game.can_play(point)) {
            game.play(point);
            --left;
        }
    }
    return game;
}

std::string awkward_text(Random& random) {
    constexpr std::array pieces{"]",  "[", "\\", "(;", "GM[",     ")", ":",
                                "\n", " ", "é",  "表", "CA[GBK]", "a"};
    std::string text = "<";
    for (std::size_t left = random.below(8); left > 0; --left) {
        text += random.pick(pieces);
    }
    return text + ">";
}

template <class Property>
void for_many_games(Property holds) {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        holds(random_game(random, min_board_size + static_cast<int>(random.below(22))), random);
    }
}

void expect_same_tree(const Record& read, const Record& written) {
    std::optional copy = root_node;
    for (std::optional node = root_node; node; node = written.next_in_tree(*node)) {
        ASSERT_TRUE(copy);
        EXPECT_EQ(read.move(*copy), written.move(*node));
        EXPECT_EQ(read.annotation(*copy), written.annotation(*node));
        EXPECT_EQ(read.first_child(*copy).has_value(), written.first_child(*node).has_value());
        EXPECT_EQ(read.next_sibling(*copy).has_value(), written.next_sibling(*node).has_value());
        copy = read.next_in_tree(*copy);
    }
    EXPECT_FALSE(copy);
}

TEST(RoundTrip, SgfKeepsTheWholeTree) {
    for_many_games([](const Game& game, Random& random) {
        Record record(game);
        record.header.black = awkward_text(random);
        record.header.event = awkward_text(random);
        record.header.rule_assumed = random.below(2) == 0;
        record.header.stated_outcome = {Result::white_wins,
                                        random.pick(std::array{Ending::forfeit, Ending::time})};
        std::vector<NodeId> nodes = record.line().nodes;
        for (int change = 0; change < 6; ++change) {
            RecordLine line = record.line(random.pick(nodes));
            line.game.go_to(random.below(line.game.cursor()));
            const Move move{random.pick(line.game.board().free_points()), line.game.to_move()};
            nodes.push_back(record.play(line.nodes[line.game.cursor()], move));
            record.set_comment(random.pick(nodes), awkward_text(random));
            record.set_property(random.pick(nodes), "XY", awkward_text(random));
        }
        const Record read = record_of(write_game(record, Format::sgf));
        EXPECT_EQ(read.header, record.header);
        expect_same_tree(read, record);
    });
}

TEST(RoundTrip, PsqKeepsTheGameItsRuleAndItsPlayers) {
    for_many_games([](const Game& game, Random&) {
        Record record(game);
        record.header.white = "Zoë";
        const Record read = record_of(write_game(record, Format::psq));
        EXPECT_EQ(read.line().game, game);
        EXPECT_EQ(read.header.black, "");
        EXPECT_EQ(read.header.white, "Zoë");
    });
}

TEST(RoundTrip, TextKeepsTheGame) {
    for_many_games([](const Game& game, Random&) {
        const ReadOptions options{.size = game.board().size(), .rule = game.board().rule()};
        EXPECT_EQ(record_of(write_game(Record(game), Format::text), options).line().game, game);
    });
}

TEST(RoundTrip, SavAndRecGiveTheMovesThatWereWrittenDown) {
    for_many_games([](const Game& game, Random& random) {
        using std::to_string;
        const int size = game.board().size();
        std::string sav =
            to_string(size) + '\n' + to_string(size) + '\n' + to_string(game.cursor());
        for (const Point point : game.moves()) {
            sav += '\n' + to_string(size - 1 - point.y) + ' ' + to_string(point.x);
        }
        EXPECT_EQ(reading(sav), format_points(game.moves()));

        const Game on_twenty = random_game(random, 20);
        std::string rec = "One\nTwo\n";
        for (const Point point : on_twenty.moves()) {
            rec += to_string(point.x) + ',' + to_string(19 - point.y) + ",0\n";
        }
        EXPECT_EQ(reading(rec), format_points(on_twenty.moves()));
    });
}

} // namespace
} // namespace cinque::test
