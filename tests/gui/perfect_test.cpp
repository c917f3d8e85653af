// The strategy may change, so these tests take each of its moves from the board.
#include "tests/gui/window_test.hpp"

#include <optional>
#include <string>

namespace cinque::test {
namespace {

class AgainstPerfect : public WindowTest {
protected:
    void wait_for_turn_after(std::size_t moves) const {
        wait_for("the reply", [&] {
            const Game game = shown_game();
            return game.cursor() == moves + 2 || game.is_over();
        });
    }

    [[nodiscard]] Point hinted_move() const {
        click("Hint");
        click("Show the Move");
        std::optional<Point> move;
        wait_for("the hint's ring", [&] {
            for (const gui::Mark& mark : scene().marks) {
                move = mark.shape == gui::Shape::ring ? mark.point : move;
            }
            return move.has_value();
        });
        return *move;
    }
};

TEST_F(AgainstPerfect, YouLoseAndThenFollowTheLessonToAWin) {
    open_window({}, {.setup = {.size = 19, .rule = Rule::standard}});
    choose("Player for White", "Perfect");
    wait_for_text("About Black", "Wins within");
    wait_for_text("status", "You play White");
    wait_for_text("Set-up", "15×15");
    screenshot("perfect");
    for (Game game = shown_game(); !game.is_over(); game = shown_game()) {
        const int left = read_window([this] {
            return window->session().table().last_report(Stone::black).value().proven - 1;
        });
        wait_for_text("About Black", "Wins within " + std::to_string(left) + " move");
        click(game.board().free_points().front());
        wait_for_turn_after(game.cursor());
    }
    wait_for_text("ending", "Perfect wins");
    EXPECT_EQ(score().second_wins, 1);

    click("Learn the Win");
    wait_for_text("task", "toughest defence");
    click(at("a1"));
    wait_for_text("status", "a1 is off the proven path");
    click("Take Back");
    wait_for_moves("");
    for (Game game = shown_game(); !game.is_over(); game = shown_game()) {
        const Point move = hinted_move();
        click(move);
        wait_for_turn_after(game.cursor());
        wait_for_text("status",
                      to_string(move) +
                          (shown_game().is_over() ? " makes five" : " is on the proven path"));
    }
    EXPECT_EQ(shown_game().result(), win_for(Stone::black));
    wait_for_text("verdict", "Finished with help");
    screenshot("lesson");

    click("Back to the Game");
    wait_for_text("ending", "Perfect wins");
    choose("Player for Black", "Easy");
    wait_for_text("Set-up", "19×19");
}

TEST_F(AgainstPerfect, YourGameIsLeftOnlyAfterAQuestionAndIsKept) {
    open_window();
    click(at("c3"));
    wait_for_turn_after(0);
    choose("Player for White", "Perfect");
    answer_question("Escape");
    wait_for_text("Player for White", "Medium");
    EXPECT_EQ(shown_game().cursor(), 2U);

    choose("Player for White", "Perfect");
    answer_question("Return");
    wait_for_text("About Black", "Wins within");
    on_window_thread([this] {
        window->session().saves().flush();
        EXPECT_EQ(window->session().history().list().entries.size(), 1U);
    });
}

TEST_F(AgainstPerfect, ALessonWaitsWhileYouAreAtTheGame) {
    open_window();
    press("ctrl+shift+l");
    wait_for_text("task", "toughest defence");
    click(hinted_move());
    wait_for_turn_after(0);
    click("Back to the Game");
    wait_for_moves("");
    press("ctrl+shift+l");
    wait_for_turn_after(0);
    click("New Lesson");
    wait_for_moves("");
}

TEST_F(AgainstPerfect, TheLessonsSolutionExplainsTheMoveOnTheBoard) {
    open_window();
    press("ctrl+shift+l");
    wait_for_text("task", "toughest defence");
    click("Solution");
    wait_for("the first moves", [this] { return shown_game().cursor() > 2; });
    press("End");
    wait_for_text("status", "makes five");
    press("Page_Up");
    const std::vector<Point> moves = shown_game().moves();
    wait_for_text("status", to_string(moves[moves.size() - 3]) + " makes");
}

} // namespace
} // namespace cinque::test
