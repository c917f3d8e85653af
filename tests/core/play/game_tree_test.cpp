#include "core/game/notation.hpp"
#include "core/records/formats.hpp"
#include "core/records/game_tree.hpp"
#include "core/records/movers.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

std::string main_moves(const GameTree& tree) {
    return format_points(tree.record().line().game.moves());
}

std::string next_points(const GameTree& tree) {
    std::string points;
    for (const Variation& variation : tree.variations()) {
        points += to_string(variation.point);
    }
    return points;
}

Record saved_and_read(const GameTree& tree) {
    return *read_games(write_game(tree.record(), Format::sgf)).front().record;
}

TEST(AGameTree, MakesTheNewestLineOfAPlayedGameTheMainOneAndKeepsTheOthers) {
    GameTree tree(game_of("h8 i9 j10"));
    for (const char* point : {"a1", "b1", "i9", "c1"}) {
        tree.go_to(1);
        tree.play(at(point));
    }
    EXPECT_EQ(main_moves(tree), "h8c1");
    tree.go_to(1);
    EXPECT_EQ(next_points(tree), "c1i9b1a1");
    tree.follow(tree.variations()[1].node);
    EXPECT_EQ(format_points(tree.game().moves()), "h8i9j10");
}

TEST(AGameTree, LeavesTheMainLineOfSomebodysRecord) {
    GameTree tree(Record(game_of("h8 i9")), NewLine::becomes_variation);
    tree.go_to(1);
    EXPECT_FALSE(tree.play(at("i9")));
    tree.go_to(1);
    EXPECT_TRUE(tree.play(at("a1")));
    EXPECT_EQ(main_moves(tree), "h8i9");
}

TEST(AGameTree, KeepsTheMovesAfterAResignationAsAVariation) {
    GameTree tree(game_of("h8 i9 j10"));
    tree.go_to(2);
    const Outcome resigned{Result::white_wins, Ending::resignation};
    tree.end_with(resigned);
    const GameTree read(saved_and_read(tree));
    EXPECT_EQ(main_moves(read), "h8i9");
    EXPECT_EQ(read.outcome(), resigned);
    EXPECT_EQ(next_points(read), "j10");

    tree.go_to(1);
    tree.play(at("a1"));
    EXPECT_EQ(tree.record().outcome(), Outcome());
}

TEST(AGameTree, RemembersWhoPlayedEachMoveThroughAFile) {
    GameTree tree;
    tree.play(at("h8"));
    tree.play(at("i9"));
    tree.edit([](Record& record) { hand_over(record, Stone::white, "Easy"); });
    tree.play(at("j10"));
    tree.play(at("a1"), "Easy");
    const Record read = saved_and_read(tree);
    EXPECT_EQ(read.header.white, "Easy");
    EXPECT_EQ(player_of(read, read.line().nodes[2]), "");
    EXPECT_EQ(player_of(read, read.line().nodes[4]), "Easy");
}

} // namespace
} // namespace cinque::test
