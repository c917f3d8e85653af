#include "core/puzzles/puzzle_list.hpp"
#include "tests/gui/window_test.hpp"

#include <algorithm>

namespace cinque::test {
namespace {

class ThePuzzles : public WindowTest {
protected:
    ThePuzzles() {
        open_window();
        press("ctrl+u");
        wait_for_text("task", "to play");
    }

    [[nodiscard]] Puzzle shown_puzzle() const {
        const Board board = shown_game().start().board();
        const auto board_of = [](const Puzzle& puzzle) { return puzzle.position.board(); };
        return *std::ranges::find(shipped_puzzles(), board, board_of);
    }

    void solve_puzzle() const {
        const std::vector<Point> solution = shown_puzzle().solution;
        for (std::size_t move = 0; move < solution.size(); move += 2) {
            wait_for("the reply", [&] { return shown_game().cursor() == move; });
            click(solution[move]);
        }
    }
};

TEST_F(ThePuzzles, RaiseTheRatingWhenSolvedAndAreRemembered) {
    solve_puzzle();
    wait_for_text("verdict", "Solved!");
    wait_for_text("Your Progress", "(+");
    screenshot("puzzle");
    const Puzzle solved = shown_puzzle();
    click("Next Puzzle");
    wait_for_text("verdict", "Your move");
    EXPECT_NE(shown_puzzle(), solved);

    reopen_window();
    press("ctrl+u");
    wait_for_text("Your Progress", "Solved: 1");
    click("Your Progress");
    wait_for_text("Your rating over time", "");
    screenshot("puzzle-progress");
    click("Close");
}

TEST_F(ThePuzzles, RefuteAWrongMoveAndDoNotCountOneThatWasShown) {
    click(shown_game().board().free_points().front());
    wait_for_text("verdict", "Not this move");
    wait_for("the refutation", [this] { return shown_game().cursor() > 1; });
    EXPECT_EQ(scene().marks.at(0).ink, gui::Ink::danger);
    click("Take Back");
    click("Hint");
    click("Show the Move");
    const Point answer = shown_puzzle().solution.front();
    wait_for_text("status", to_string(answer));
    EXPECT_EQ(scene().marks.at(0).point, answer);

    solve_puzzle();
    wait_for_text("status", "does not count as solved");
    wait_for_text("Your Progress", "Solved: 0");
}

} // namespace
} // namespace cinque::test
