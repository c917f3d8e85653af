#include "app/gui/study/tree_view.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/records/markup.hpp"
#include "tests/core/study/studies.hpp"
#include "tests/gui/window_test.hpp"

namespace cinque::test {
namespace {

class StudyInTheWindow : public WindowTest {
protected:
    void study_file_with(std::string_view bytes) {
        write_file(file, bytes);
        open_window({.file = file});
        wait_for_window("openings.sgf – Cinque");
        press("ctrl+d");
        wait_for_text("Comment", "");
    }

    void wait_for_sgf(const std::string& body) const {
        wait_until("the game " + body,
                   [&] { return sgf_body(window->session().tree().record()) == body; });
    }

    // Ids follow the order of the file, from 1.
    static void click_in_tree(NodeId node, int mouse_button = 1) {
        const wxPoint place = read_window([node] {
            return dynamic_cast<gui::TreeView&>(*find_control("Tree of moves"))
                .on_screen(node)
                .value();
        });
        click_at(place.x, place.y, mouse_button);
    }

    Path file = folder / "openings.sgf";
};

TEST_F(StudyInTheWindow, ANewStudyIsExtendedAnnotatedAndSaved) {
    open_window();
    press("ctrl+shift+d");
    wait_for_text("status", "go back and play another");
    for (const char* point : {"h8", "i9"}) {
        click(at(point));
    }
    click("Back");
    click(at("h9"));
    click("Bad move");
    click("Triangles");
    click(at("h8"));
    click("Letters");
    click(at("g7"));
    click("Your Own Labels");
    click(at("a1"));
    wait_for_window("Label");
    type("5a");
    press("Return");
    wait_for_window("Untitled (not saved) – Cinque");
    click("Comment");
    type("Too slow");
    const std::string body = ";B[hh](;W[ig])(;W[hg]BM[1]TR[hh]LB[gi:A][ao:5a]C[Too slow]))";
    wait_for_sgf(body);
    EXPECT_EQ(scene().markup.size(), 3U);
    EXPECT_EQ(scene().verdict, MoveVerdict::bad);
    screenshot("study");

    click("Save");
    give_file("Save Game", file);
    wait_for_window("openings.sgf – Cinque");
    EXPECT_EQ(sgf_body(study_of(read_file(file, mebibyte)).record()), body);

    // The whole comment is one edit, and Save asks nothing any more.
    click("Undo");
    wait_for_window("openings.sgf (not saved) – Cinque");
    press("ctrl+Return");
    wait_for_window("openings.sgf – Cinque");
    EXPECT_THAT(read_file(file, mebibyte), testing::HasSubstr("[ao:5a]))"));
}

TEST_F(StudyInTheWindow, TheTreeIsWalkedAndRearrangedWithMouseAndKeys) {
    study_file_with("(;RU[freestyle];B[hh](;W[ig];B[jf])(;W[hg])(;W[gg]))");
    wait_for_moves("h8 i9 j10");
    click_in_tree(4);
    wait_for_moves("h8 h9");
    press("Down");
    wait_for_moves("h8 g9");
    press("shift+Up");
    wait_for_sgf(";B[hh](;W[ig];B[jf])(;W[gg])(;W[hg]))");
    click("Make Main Line");
    wait_for_sgf(";B[hh](;W[gg])(;W[ig];B[jf])(;W[hg]))");
    click_in_tree(2);
    press("Delete");
    wait_for_text("status", "2 moves are deleted");
    wait_for_sgf(";B[hh](;W[gg])(;W[hg]))");
    press("ctrl+z");
    wait_for_text("status", "Black to move");
    press("ctrl+z ctrl+z");
    wait_for_window("openings.sgf – Cinque");
    press("ctrl+y");
    wait_for_sgf(";B[hh](;W[ig];B[jf])(;W[gg])(;W[hg]))");
}

TEST_F(StudyInTheWindow, DetailsAndATurnAreThereAfterARestart) {
    study_file_with("(;RU[freestyle];B[aa]LB[ba:x])");
    click("Game Details");
    wait_for_window("Game Details");
    type("Anna\tBruno\tClub night");
    press("Return");
    wait_for_text("Game Details", "Anna – Bruno · Club night");
    choose("Rotate or Mirror", "Rotate Clockwise");
    wait_for_moves("o15");
    reopen_window();
    wait_for_window("openings.sgf (not saved) – Cinque");
    wait_for_sgf("PB[Anna]PW[Bruno]EV[Club night];B[oa]LB[ob:x])");
    wait_for_text("Game Details", "Anna");
    press("ctrl+n");
    wait_for_text("notice", "changes to openings.sgf are kept in the history");
    wait_for_window("Cinque");
}

TEST_F(StudyInTheWindow, AFinishedGameAgainstTheClockIsStudiedWithoutIt) {
    open_window({}, {.setup = {.mode = Mode::two_players, .game_time_s = 600}});
    type("h8 a1 h9 a2 h10 a3 h11 a4 h12\n");
    wait_for_moves("h8 a1 h9 a2 h10 a3 h11 a4 h12");
    press("Prior ctrl+d");
    wait_for_text("status", "Black to move");
    click(at("h7"));
    wait_for_window("Untitled (not saved) – Cinque");
    EXPECT_EQ(score().first_wins + score().second_wins, 1);
}

TEST_F(StudyInTheWindow, CinquesLettersGiveWayToTheFilesLabelsInBothPanels) {
    study_file_with("(;RU[freestyle](;B[hh]LB[ig:x](;W[ig])(;W[hg]))(;B[aa]))");
    for (const char* panel : {"Study", "game"}) {
        SCOPED_TRACE(panel);
        press("Home");
        wait_for_moves("");
        EXPECT_THAT(
            scene().marks,
            testing::ElementsAre(gui::Mark{at("h8"), gui::Shape::label, gui::Ink::hint, "A"},
                                 gui::Mark{at("a15"), gui::Shape::label, gui::Ink::hint, "B"}));
        press("Next");
        wait_for_moves("h8");
        EXPECT_THAT(scene().markup, testing::ElementsAre(Markup{at("i9"), MarkupKind::label, "x"}));
        EXPECT_THAT(scene().marks, testing::ElementsAre(gui::Mark{at("h9"), gui::Shape::dot}));
        on_window_thread([this] { window->stage().return_to_game(); });
    }
}

} // namespace
} // namespace cinque::test
