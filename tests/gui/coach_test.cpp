#include "app/gui/coach/chance_graph.hpp"
#include "tests/gui/window_test.hpp"

#include <wx/listbox.h>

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
    wait_for_text("summary", "won, as White. The game");
    wait_for_text("Moves worth a look", "Black: Turning point");
    const gui::Mark better = scene().marks.at(1);
    screenshot("review");

    click("Try Again");
    wait_for_text("task", "Black played");
    EXPECT_EQ(scene().marks.size(), 1U); // The mistake, and not the answer.
    click(better.point);
    wait_for_text("verdict", "Solved!");
    screenshot("try-again");
    click("Back to the Review");
    wait_for_text("summary", "won, as White.");
}

class TheReview : public WindowTest {
protected:
    // Black has an open three at move 7, plays elsewhere and loses.
    void review_lost_game() {
        write_file(folder / "game.txt", "h8 h9 i8 i9 j8 j9 a1 k9 l9 g9");
        open_window({.file = folder / "game.txt"});
        wait_for_moves("h8 h9 i8 i9 j8 j9 a1 k9 l9 g9");
        press("ctrl+r");
        wait_for_text("summary", "The game turned at move 7");
    }

    static gui::ChanceGraph& graph() {
        return dynamic_cast<gui::ChanceGraph&>(*find_control("Graph of the chances"));
    }

    static void click_graph(std::size_t cursor) {
        const wxPoint place = read_window([cursor] {
            return graph().ClientToScreen({graph().x_of(cursor), 20});
        });
        click_at(place.x, place.y);
    }
};

TEST_F(TheReview, ListsEveryDotOfItsGraphWhichMovesTheBoard) {
    review_lost_game();
    on_window_thread([] {
        const auto& list = dynamic_cast<wxListBox&>(*find_control("Moves worth a look"));
        std::vector<std::size_t> listed;
        for (const wxString& row : list.GetStrings()) {
            listed.push_back(std::stoul(row.BeforeFirst('.').ToStdString()) - 1);
        }
        EXPECT_THAT(listed, testing::Contains(6));
        EXPECT_EQ(graph().dots(), listed);
    });
    click_graph(8);
    wait_for_text("status", "White can force a win within 1 move.");
    click_graph(6);
    wait_for_text("status", "You had a forced win");
    click("Show Line");
    wait_for_text("status", "This is how Black wins");
    EXPECT_EQ(shown_game().result(), Result::black_wins);

    click("Hide Line");
    wait_for_moves("h8 h9 i8 i9 j8 j9");
    click(at("k8"));
    wait_for_text("status", "Black can force a win within 1 move.");
}

TEST_F(TheReview, GoesThroughTheMistakesAndComesBackWithItsFile) {
    review_lost_game();
    click("Learn from Your Mistakes");
    wait_for_text("task", "played");
    while (read_window([] { return find_control("Next Mistake") != nullptr; })) {
        const Position asked = shown_game().position();
        click("Next Mistake");
        wait_for("the next mistake", [&] { return shown_game().position() != asked; });
    }
    wait_for_text("task", "Black played a1, but had a forced win.");
    click(at("a2"));
    wait_for_text("verdict", "Not this move");
    click("Back to the Review");

    click("Save Review…");
    give_file("Save Game", folder / "reviewed.sgf");
    wait_for("the file", [this] { return std::filesystem::exists(folder / "reviewed.sgf"); });
    reopen_window({.file = folder / "reviewed.sgf"});
    wait_for_text("summary", "The game turned at move 7");
    wait_for_moves("h8 h9 i8 i9 j8 j9");
}

} // namespace
} // namespace cinque::test
