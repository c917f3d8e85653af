#include "tests/gui/window_test.hpp"

namespace cinque::test {
namespace {

class TheCoach : public WindowTest {
protected:
    void play_and_wait(Point point) const {
        const std::size_t reply = shown_game().cursor() + 2;
        click(point);
        wait_for("the reply",
                 [&] { return shown_game().is_over() || shown_game().cursor() == reply; });
    }
};

TEST_F(TheCoach, NamesThreatsOnlyWhenAsked) {
    open_window({}, {.setup = {.mode = Mode::two_players}});
    type("a1 g7 a3 h8 a5 i9\n");
    wait_for_moves("a1 g7 a3 h8 a5 i9");
    EXPECT_TRUE(scene().outlines.empty());
    press("ctrl+t");
    wait_for_text("status", "White has an open three, g7 to i9.");
    EXPECT_EQ(scene().outlines.size(), 1U);
}

TEST_F(TheCoach, ReviewsALostGameAndOffersAnotherTry) {
    open_window();
    for (Game game = shown_game(); !game.is_over(); game = shown_game()) {
        play_and_wait(game.board().free_points().at(game.cursor()));
    }
    click("Review");
    wait_for_text("Turning points", "Black allowed a win");
    const gui::Mark better = scene().marks.at(1);
    screenshot("review");
    click("Show the Win");
    wait_for_text("status", "Winning sequence");
    press("End");
    wait_for("the five", [this] { return shown_game().result() == Result::white_wins; });

    click("Try Again");
    wait_for_text("task", "Find a better move for Black");
    click(better.point);
    wait_for_text("verdict", "Solved!");
    screenshot("try-again");
}

} // namespace
} // namespace cinque::test
