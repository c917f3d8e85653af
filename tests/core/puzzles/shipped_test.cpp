#include "core/judge/judge.hpp"
#include "core/judge/mistake.hpp"
#include "core/puzzles/puzzle_list.hpp"
#include "core/puzzles/themes.hpp"
#include "tests/sdk/brute_force.hpp"
#include "tests/support/scale.hpp"

#include <cinque/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <set>

namespace cinque::test {
namespace {

// The same ones each time, and all of the theme if the scale is large enough.
std::vector<Puzzle> shipped_sample(PuzzleTheme theme, int count) {
    std::vector<Puzzle> puzzles;
    std::ranges::copy_if(shipped_puzzles(), std::back_inserter(puzzles),
                         [theme](const Puzzle& puzzle) { return puzzle.theme == theme; });
    std::vector<Puzzle> sample;
    for (Random random(16); !puzzles.empty() && std::ssize(sample) < scaled(count);) {
        const auto drawn =
            puzzles.begin() + static_cast<std::ptrdiff_t>(random.below(puzzles.size()));
        sample.push_back(*drawn);
        puzzles.erase(drawn);
    }
    return sample;
}

// Turned by a quarter, so that the search is not the one that made the puzzle.
Puzzle turned(Puzzle puzzle) {
    const int size = puzzle.position.size();
    const auto turn = [size](Point point) { return Point{point.y, size - 1 - point.x}; };
    Position position(size, puzzle.position.rule());
    for (const Move& move : puzzle.position.stones()) {
        position.play(turn(move.point));
    }
    puzzle.position = position;
    std::ranges::transform(puzzle.solution, puzzle.solution.begin(), turn);
    return puzzle;
}

void expect_one_best_move(const Puzzle& puzzle) {
    constexpr double clearly_worse_than_a_win = 0.8;
    Judge judge;
    const Point answer = puzzle.solution.front();
    Evaluation found;
    // Deeper only while the puzzle's proof has not been found again.
    for (const std::int64_t nodes : {100'000, 1'000'000}) {
        found = judge.evaluate(puzzle.position, {.nodes = nodes, .lines = 2});
        ASSERT_GE(found.moves.size(), 2U);
        if (puzzle.is_defence() ? found.moves[1].value.is_loss() : found.value.is_win()) {
            break;
        }
    }
    EXPECT_EQ(to_string(found.moves[0].move()), to_string(answer));
    const Value other = found.moves[1].value;
    if (puzzle.is_defence()) {
        EXPECT_GE(found.value.chance, hopeless_chance);
        EXPECT_TRUE(other.is_loss()) << other.chance;
    } else {
        EXPECT_TRUE(found.value.is_win());
        EXPECT_LT(other.chance, clearly_worse_than_a_win) << to_string(found.moves[1].move());
    }
}

void expect_its_theme(const Puzzle& puzzle) {
    const std::optional<Puzzle> named = puzzle.is_defence()
                                            ? defence_puzzle(puzzle.position, puzzle.solution[0])
                                            : win_puzzle(puzzle.position, puzzle.solution);
    ASSERT_TRUE(named);
    EXPECT_EQ(theme_id(named->theme), theme_id(puzzle.theme));
}

TEST(ShippedPuzzles, AreAtLeast1000UnlikeOnesOfEveryThemeRuleAndDifficulty) {
    std::set<PuzzleId> ids;
    std::map<PuzzleTheme, int> by_theme;
    std::map<Rule, int> by_rule;
    std::set<std::size_t> difficulties;
    for (const Puzzle& puzzle : shipped_puzzles()) {
        ids.insert(puzzle_id(puzzle.position));
        ++by_theme[puzzle.theme];
        ++by_rule[puzzle.position.rule()];
        difficulties.insert(puzzle.difficulty());
    }
    EXPECT_GE(ids.size(), 1000U);
    EXPECT_EQ(ids.size(), shipped_puzzles().size());
    for (const PuzzleTheme theme : shipped_themes) {
        EXPECT_GE(by_theme[theme], 100) << theme_id(theme);
    }
    for (const Rule rule : all_rules) {
        EXPECT_GE(by_rule[rule], 300);
    }
    EXPECT_GE(difficulties.size(), 8U);
    EXPECT_TRUE(std::ranges::is_sorted(shipped_puzzles(), {}, puzzle_rating));
}

TEST(ShippedPuzzles, HaveTheirThemeAndOneClearlyBestMove) {
    for (const PuzzleTheme theme : shipped_themes) {
        for (const Puzzle& puzzle : shipped_sample(theme, 2)) {
            SCOPED_TRACE(format_puzzles({&puzzle, 1}));
            expect_its_theme(puzzle);
            expect_one_best_move(turned(puzzle));
        }
    }
}

TEST(ShippedPuzzles, WinByThreatsAgainstEveryLegalDefence) {
    for (const PuzzleTheme theme : {PuzzleTheme::fours, PuzzleTheme::threes}) {
        for (const Puzzle& puzzle : shipped_sample(theme, 2)) {
            EXPECT_EQ(escape_from(puzzle.position, puzzle.moves), "")
                << format_puzzles({&puzzle, 1});
        }
    }
}

} // namespace
} // namespace cinque::test
