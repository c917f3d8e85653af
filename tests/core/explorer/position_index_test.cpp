#include "core/game/notation.hpp"
#include "core/records/formats.hpp"
#include "core/study/explorer/position_index.hpp"
#include "tests/support/scale.hpp"

#include <cinque/random.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class APositionIndex : public testing::Test {
protected:
    void add(std::string_view text) {
        for (const FoundGame& game : read_games(text)) {
            index.add(game.record.value(), 0, 0);
        }
    }

    [[nodiscard]] Exploration at(const Position& position) const {
        return explore(std::array{&index}, position);
    }

    [[nodiscard]] Exploration after(std::string_view moves, int size = 15) const {
        return at(replay(parse_points(moves), size, Rule::freestyle).position());
    }

    // "i9 3 +2 =0 -1 (0)": the games, their results for Black, and the variations.
    static std::vector<std::string> rows(const Exploration& found) {
        std::vector<std::string> all;
        all.reserve(found.moves.size());
        for (const auto& [point, counts] : found.moves) {
            all.push_back(render(message("{0} {1} +{2} ={3} -{4} ({5})", point, counts.games,
                                         counts.black_wins, counts.draws, counts.white_wins,
                                         counts.variations)));
        }
        return all;
    }

    PositionIndex index;
};

TEST_F(APositionIndex, SeesThroughTheOrderOfMovesAndATurnOfTheBoard) {
    add("h8 i9 j8 g7 k8 1-0");
    add("j8 g7 h8 i9 k8 0-1");
    add("h8 i7 h6 g9 h5 1/2-1/2"); // The first, turned clockwise.
    add("h8 i9 j8 g7 a1");
    add("h8 i9 j8 g7");
    add("i9 h8 g7 j8 k8"); // The colours are the other way round.
    const Exploration found = after("h8 i9 j8 g7");
    EXPECT_EQ(found.counts, (GameCounts{5, 1, 1, 1, 0}));
    EXPECT_THAT(rows(found), ElementsAre("k8 3 +1 =1 -1 (0)", "a1 1 +0 =0 -0 (0)"));
    EXPECT_THAT(rows(after("h8 g9 f8 i7")), ElementsAre("e8 3 +1 =1 -1 (0)", "o1 1 +0 =0 -0 (0)"));
}

TEST_F(APositionIndex, CountsMirroredMovesAsOneAndNamesThemAsAnUnturnedGameDoes) {
    add("i8 k9 1-0");
    add("g8 e7 0-1");
    add("g8 e9 0-1");
    EXPECT_THAT(rows(after("g8")), ElementsAre("e7 3 +1 =0 -2 (0)"));
    EXPECT_THAT(rows(after("i8")), ElementsAre("k9 3 +1 =0 -2 (0)"));
    EXPECT_TRUE(after("g8").is_symmetric);
    EXPECT_FALSE(after("g8 e7").is_symmetric);
}

TEST_F(APositionIndex, KeepsBoardsOfOtherSizesAndTheOtherSideToMoveApart) {
    add("(;SZ[20];B[at];W[bt])(;AB[ao]PL[B];B[co])");
    EXPECT_THAT(rows(after("a1", 20)), ElementsAre("b1 1 +0 =0 -0 (0)"));
    EXPECT_THAT(rows(after("", 15)), IsEmpty());
    EXPECT_THAT(rows(after("a1", 15)), IsEmpty());
    Position black_again;
    black_again.set_up({{0, 0}, Stone::black});
    black_again.set_to_move(Stone::black);
    EXPECT_THAT(rows(at(black_again)), ElementsAre("c1 1 +0 =0 -0 (0)"));
}

TEST_F(APositionIndex, GivesAVariationNoResultAndCountsEachRecordOnce) {
    add("(;RE[B+R](;B[hh];W[hg](;B[aa];W[bb])(;B[ab];W[bb]))(;B[aa];W[hg];B[hh](;W[bb])(;W[cc])))");
    EXPECT_THAT(rows(after("h8 h9")), ElementsAre("a15 1 +1 =0 -0 (0)", "a14 0 +0 =0 -0 (1)"));
    const Exploration twice = after("h8 h9 a15");
    EXPECT_EQ(twice.counts, (GameCounts{1, 1, 0, 0, 0}));
    EXPECT_THAT(rows(twice), ElementsAre("b14 1 +1 =0 -0 (0)", "c13 0 +0 =0 -0 (1)"));
    EXPECT_EQ(after("h8 h9 a14 b14").counts, (GameCounts{0, 0, 0, 0, 1}));
}

TEST_F(APositionIndex, FollowsSetUpStonesPassesAndALineThatPlaysAPointTwice) {
    add("(;AB[hh][aa];AE[aa];W[hg];B[];W[bb](;B[cc])(;B[dd];W[hh];B[ee]))");
    EXPECT_THAT(rows(after("h8")), ElementsAre("h9 1 +0 =0 -0 (0)"));
    Position position = replay(parse_points("h8 h9"), 15, Rule::freestyle).position();
    position.set_to_move(Stone::white);
    EXPECT_THAT(rows(at(position)), ElementsAre("b14 1 +0 =0 -0 (0)"));
    position.play({1, 13});
    position.play({3, 11});
    EXPECT_EQ(at(position).counts.variations, 1U);
    EXPECT_THAT(rows(at(position)), IsEmpty());
}

// The count that the index must agree with. It compares whole boards, and turns them by itself.
class BruteForce {
public:
    struct PlainGame {
        std::vector<Point> moves;
        Result result = Result::unfinished;
    };

    BruteForce(int size, const std::vector<PlainGame>& games, const std::vector<Point>& moves)
        : size_(size) {
        const std::string wanted = board_after(moves, moves.size(), 0);
        for (const PlainGame& game : games) {
            std::set<Point> next; // All that the game's next move can be in the position.
            bool reaches = false;
            for (int image = 0; image < 8 && game.moves.size() >= moves.size(); ++image) {
                if (board_after(game.moves, moves.size(), image) == wanted) {
                    reaches = true;
                    if (game.moves.size() > moves.size()) {
                        next.insert(image_of(game.moves[moves.size()], image));
                    }
                }
            }
            if (reaches) {
                add(total, game.result);
            }
            if (!next.empty()) {
                add(by_move[next], game.result);
            }
        }
    }

    [[nodiscard]] Point image_of(Point point, int image) const {
        point.x = image < 4 ? point.x : size_ - 1 - point.x;
        for (int turn = 0; turn < image % 4; ++turn) {
            point = {point.y, size_ - 1 - point.x};
        }
        return point;
    }

    GameCounts total;
    std::map<std::set<Point>, GameCounts> by_move;

private:
    static void add(GameCounts& counts, Result result) {
        ++counts.games;
        counts.black_wins += result == Result::black_wins ? 1U : 0U;
        counts.draws += result == Result::draw ? 1U : 0U;
        counts.white_wins += result == Result::white_wins ? 1U : 0U;
    }

    [[nodiscard]] std::string board_after(const std::vector<Point>& moves, std::size_t count,
                                          int image) const {
        std::string board(static_cast<std::size_t>(size_ * size_), '.');
        for (std::size_t move = 0; move < count; ++move) {
            const Point point = image_of(moves[move], image);
            const int cell = point.y * size_ + point.x;
            board[static_cast<std::size_t>(cell)] = move % 2 == 0 ? 'x' : 'o';
        }
        return board;
    }

    int size_;
};

// On the few points in the middle, so that games meet often and many positions are symmetric.
BruteForce::PlainGame random_middle_game(Random& random, int size) {
    const std::size_t width = size % 2 == 0 ? 4 : 3;
    const int first = (size - static_cast<int>(width)) / 2;
    BruteForce::PlainGame game{.result = static_cast<Result>(random.below(4))};
    for (const std::size_t length = random.below(9); game.moves.size() < length;) {
        const Point point{first + static_cast<int>(random.below(width)),
                          first + static_cast<int>(random.below(width))};
        if (std::ranges::count(game.moves, point) == 0) {
            game.moves.push_back(point);
        }
    }
    return game;
}

void expect_agreement(const Exploration& found, const BruteForce& counted) {
    EXPECT_EQ(found.counts, counted.total);
    EXPECT_EQ(found.games.size(), counted.total.games);
    ASSERT_EQ(found.moves.size(), counted.by_move.size());
    for (const auto& group : counted.by_move) {
        const auto move = std::ranges::find_if(found.moves, [&group](const ExploredMove& listed) {
            return group.first.contains(listed.point);
        });
        ASSERT_NE(move, found.moves.end());
        EXPECT_EQ(move->counts, group.second);
    }
}

TEST(TheExplorersCounts, AgreeWithBruteForceOnRandomCollections) {
    int symmetric = 0;
    int met_by_others = 0;
    for (int seed = 0; seed < scaled(6); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const int size = std::array{5, 6, 15, 20, 25, 26}[static_cast<std::size_t>(seed % 6)];
        std::vector<BruteForce::PlainGame> games;
        std::array<PositionIndex, 2> indexes;
        for (std::uint32_t number = 0; number < 200; ++number) {
            games.push_back(random_middle_game(random, size));
            Record record(replay(games.back().moves, size, Rule::freestyle));
            record.header.stated_outcome = {games.back().result};
            indexes[random.below(2)].add(record, 0, number);
        }
        for (int query = 0; query < 60; ++query) {
            // Half of the positions are from the games, and the others may be in none.
            std::vector<Point> moves =
                query % 2 == 0 ? random.pick(games).moves : random_middle_game(random, size).moves;
            moves.resize(random.below(moves.size() + 1));
            moves = apply(random.pick(all_symmetries), moves, size);
            SCOPED_TRACE("seed " + std::to_string(seed) + ": " + format_points(moves));
            const std::array<const PositionIndex*, 2> both{&indexes.front(), &indexes.back()};
            const Exploration found =
                explore(both, replay(moves, size, Rule::freestyle).position());
            expect_agreement(found, BruteForce(size, games, moves));
            symmetric += found.is_symmetric && moves.size() > 1 && !found.moves.empty() ? 1 : 0;
            met_by_others += moves.size() > 2 && found.counts.games > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(symmetric, 10);
    EXPECT_GT(met_by_others, 10);
}

} // namespace
} // namespace cinque::test
