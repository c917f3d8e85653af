#include "core/game/game.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"

#include <cinque/random.hpp>

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

constexpr std::string_view black_five = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
constexpr std::string_view black_six = "a1 a3 b1 b3 c1 c3 e1 e5 f1 f5 d1";

} // namespace

TEST(Game, FiveInARowEndsIt) {
    const Game game = game_of(black_five);
    EXPECT_EQ(game.result(), Result::black_wins);
    EXPECT_EQ(game.winning_run(), (cinque::Run{at("a1"), {1, 0}, 5}));
    EXPECT_FALSE(game.can_play(at("h8")));
}

TEST(Game, ASixWinsInFreestyleAndIsPointedOutOtherwise) {
    EXPECT_EQ(game_of(black_six).result(), Result::black_wins);
    const Game standard = game_of(black_six, 15, Rule::standard);
    EXPECT_EQ(standard.result(), Result::unfinished);
    EXPECT_EQ(standard.overline(), (cinque::Run{at("a1"), {1, 0}, 6}));
}

TEST(Game, AFullBoardIsADrawUnlessItsLastStoneWins) {
    for (const auto& [last_row, result] :
         {std::pair{"XXOO.", Result::draw}, std::pair{"XXXX.", Result::black_wins}}) {
        Game game(diagram({"XXOOX", "OOXXO", "XOOOX", "OOXXO", last_row}, Stone::black,
                          Rule::freestyle, 5));
        game.play(at("e1"));
        EXPECT_EQ(game.result(), result);
    }
}

TEST(Game, AnIllegalMoveSaysWhyAndChangesNothing) {
    Game game = game_of(black_five);
    const Game before = game;
    for (const auto& [point, reason] :
         {std::pair{"p1", "p1 is off the 15×15 board."}, std::pair{"a1", "a1 is already taken."},
          std::pair{"h8", "h8 comes after the end of the game."}}) {
        const Point move = at(point);
        EXPECT_THAT([&] { game.play(move); }, testing::ThrowsMessage<Error>(reason));
    }
    EXPECT_EQ(game, before);
}

TEST(Game, UndoNeverLiftsSetUpStones) {
    const Position start = diagram({"XX.O"}, Stone::white);
    Game game(start);
    game.play(at("h8"));
    EXPECT_EQ(game.mover(0), Stone::white);
    EXPECT_EQ(game.start(), start);
    game.undo();
    game.undo();
    EXPECT_EQ(game.position(), start);
}

TEST(Game, AnyRunOfPlayUndoAndRedoEqualsPlayingItsMovesAfresh) {
    Random random(1);
    Game game(6);
    std::vector<Point> moves;
    std::size_t cursor = 0;
    for (int step = 0; step < 2000; ++step) {
        if (const std::size_t action = random.below(10); action < 6 && !game.is_over()) {
            moves.resize(cursor++);
            moves.push_back(random.pick(game.board().free_points()));
            game.play(moves.back());
        } else if (action < 8) {
            game.undo();
            cursor -= cursor > 0 ? 1 : 0;
        } else if (action == 8) {
            game.redo();
            cursor += cursor < moves.size() ? 1U : 0U;
        } else if (random.below(10) == 0) {
            const std::size_t target = random.below(moves.size() + 3);
            game.go_to(target);
            cursor = std::min(target, moves.size());
        }
        Game fresh(6);
        for (std::size_t index = 0; index < cursor; ++index) {
            fresh.play(moves[index]);
        }
        ASSERT_EQ(game.moves(), moves);
        ASSERT_EQ(game.position(), fresh.position());
        ASSERT_EQ(game.result(), fresh.result());
    }
}

} // namespace cinque::test
