#include "core/game/notation.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/puzzles/ladder.hpp"
#include "core/puzzles/puzzle_finder.hpp"
#include "core/puzzles/puzzle_list.hpp"
#include "core/puzzles/puzzle_maker.hpp"
#include "core/puzzles/themes.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

Position position_under(Rule rule, std::string_view moves) {
    return replay(parse_points(moves), 15, rule).position();
}

std::optional<Puzzle> any_puzzle_in(const Position& position) {
    Judge judge;
    return find_puzzle(judge, position, [](PuzzleTheme, int) { return true; });
}

// Both have an open three. Black's has a gap at j8, and it is Black's turn.
constexpr std::string_view race_of_threes = "h8 c3 i8 d3 k8 e3";

TEST(APuzzleId, IsSharedByMirrorsAndRotations) {
    const auto id = [](std::string_view moves) { return puzzle_id(game_of(moves).position()); };
    EXPECT_EQ(id("a2 c3"), id("o2 m3"));
    EXPECT_EQ(id("a2 c3"), id("n1 m3"));
    EXPECT_NE(id("a2 c3"), id("c3 a2"));
}

TEST(ThePuzzleFinder, TakesAPositionWithOneWinningMoveAndNotOneWithTwo) {
    const std::optional<Puzzle> puzzle =
        any_puzzle_in(game_of("h8 c3 i8 d3 k8 e3 o15 c5 a15 d5 o1 e5").position());
    ASSERT_TRUE(puzzle);
    EXPECT_EQ(puzzle->theme, PuzzleTheme::fours);
    EXPECT_EQ(puzzle->moves, 2);
    EXPECT_EQ(puzzle->solution.front(), at("j8"));
    EXPECT_FALSE(any_puzzle_in(game_of("h8 c3 i8 d3 j8 e3").position()));
}

TEST(PuzzleThemes, TellFoursFromThreesAndQuietMoves) {
    const auto theme = [](std::string_view moves, std::string_view line) {
        return win_puzzle(game_of(moves).position(), parse_points(line)).value().theme;
    };
    EXPECT_EQ(theme(race_of_threes, "j8 g8 l8"), PuzzleTheme::fours);
    EXPECT_EQ(theme("h8 a1 i8 a15 j9 o1 j10 o15", "j8 j7 g8 f8 k8"), PuzzleTheme::threes);
    EXPECT_TRUE(is_quiet_move(game_of("h8 a1 i8 a15").position(), at("i9")));
    EXPECT_FALSE(is_quiet_move(game_of("h8 a1 i8 a15").position(), at("k8")));
}

TEST(PuzzleThemes, NameATrapOnlyWhereSixDoNotWin) {
    // White's d3 would make six, from a3 to f3, so Black need not block it.
    const Position trap = position_under(Rule::standard, "h8 a3 i8 b3 k8 c3 o1 e3 o15 f3");
    EXPECT_TRUE(may_have_theme(trap, PuzzleTheme::exactly_five));
    EXPECT_EQ(win_puzzle(trap, parse_points("j8 g8 l8")).value().theme, PuzzleTheme::exactly_five);

    const Position plain = position_under(Rule::standard, race_of_threes);
    EXPECT_FALSE(may_have_theme(plain, PuzzleTheme::exactly_five));
    EXPECT_EQ(win_puzzle(plain, parse_points("j8 g8 l8")).value().theme, PuzzleTheme::fours);
}

TEST(TheLadder, FindsAnOpenFourEasyAndAMoveInACornerImpossible) {
    Judge judge;
    PuzzleLadder ladder;
    const Position position = game_of(race_of_threes).position();
    const Puzzle open_four{position, PuzzleTheme::fours, 2, parse_points("j8 g8 l8")};
    EXPECT_TRUE(ladder.levels_that_solve(open_four, judge).set(0).all()); // Easy may slip.
    const Puzzle corner{position, PuzzleTheme::defence, 0, {at("o15")}};
    EXPECT_TRUE(ladder.levels_that_solve(corner, judge).none());
}

TEST(ThePuzzleMaker, AddsWhatIsMissingToAnEarlierList) {
    const auto medium = make_player(resolve_player("medium"));
    const auto has_theme = [](PuzzleTheme theme) { return testing::Field(&Puzzle::theme, theme); };
    const Puzzle earlier{game_of(race_of_threes).position(), PuzzleTheme::fours, 2,
                         parse_points("j8 g8 l8")};
    const std::vector<Puzzle> puzzles =
        make_puzzles(*medium, *medium,
                     {.count = 2, .themes = {PuzzleTheme::fours, PuzzleTheme::threes}}, {earlier});
    EXPECT_THAT(puzzles, testing::UnorderedElementsAre(earlier, has_theme(PuzzleTheme::threes)));
    EXPECT_EQ(parse_puzzles(format_puzzles(puzzles)), puzzles);
}

TEST(APuzzleList, NamesTheLineThatItCannotReadAndWhy) {
    const auto error = [](const std::string& line) {
        try {
            parse_puzzles("cinque-puzzles 2\r\n\r\n" + line);
        } catch (const Error& failure) {
            return render(failure.reason());
        }
        return std::string();
    };
    EXPECT_EQ(error("15 freestyle 0 h8 defence --+++++++++ h9"), "");
    EXPECT_EQ(error("15 freestyle 0 h8 attack --+++++++++ h9"),
              "Line 3 is not a puzzle. \"attack\" is not understood.");
    EXPECT_THAT(error("15 freestyle 0 h8 defence --+ h9"), testing::HasSubstr("\"--+\""));
    EXPECT_THAT(error("15 freestyle 0 h8 defence --+++++++++ h8"), testing::HasSubstr("h8"));
    EXPECT_THAT(error("15 freestyle 2 h8 fours --+++++++++ h9"), testing::HasSubstr("its five"));
    EXPECT_THAT(error("15 freestyle 2 h8"), testing::HasSubstr("7 fields"));
    EXPECT_THROW(parse_puzzles("cinque-puzzles 3\n"), Error);
}

} // namespace
} // namespace cinque::test
