#include "app/gui/explorer/row_list.hpp"
#include "app/gui/widgets/gtk.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"
#include "core/system/folders.hpp"
#include "tests/gui/layout_check.hpp"
#include "tests/gui/window_test.hpp"

#include <wx/notebook.h>

#include <string>
#include <vector>

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class PlayedHere : public WindowTest {
protected:
    static void show_explorer() {
        press("ctrl+d");
        wait_until("the explorer", [] {
            const wxWindow* const page = wxWindow::FindWindowByName("explorer");
            if (page != nullptr) {
                auto& tabs = dynamic_cast<wxNotebook&>(*page->GetParent());
                tabs.SetSelection(static_cast<std::size_t>(tabs.FindPage(page)));
            }
            return page != nullptr;
        });
    }

    static std::vector<std::string> rows_of(const std::string& name) {
        return read_window([&name] {
            const auto& list = dynamic_cast<gui::RowList&>(*find_control(name));
            std::vector<std::string> rows;
            rows.reserve(list.GetItemCount());
            for (std::size_t row = 0; row < list.GetItemCount(); ++row) {
                rows.push_back(gui::from_wx(list.description(row)));
            }
            return rows;
        });
    }

    void click_row(const std::string& name, std::size_t row) {
        indent_ += 20; // Or two quick clicks would be a double click.
        const wxPoint place = read_window([&] {
            const auto& list = dynamic_cast<gui::RowList&>(*find_control(name));
            const wxRect rect = list.GetItemRect(row);
            return list.ClientToScreen({rect.x + indent_, rect.y + rect.height / 2});
        });
        click_at(place.x, place.y);
    }

    void add_file(const std::string& name) const {
        click("Where to look");
        click("Add File…");
        give_file("Add a File of Games", folder / name);
        wait_for_text("Places", name);
    }

private:
    int indent_ = 0;
};

TEST_F(PlayedHere, FindsAnAddedFilesGamesAndOpensOneTurnedToMatch) {
    write_file(folder / "club.sgf", "(;RU[freestyle]PB[Anna]PW[Bea]RE[B+R];B[hh];W[hg];B[jg];W[aa])"
                                    "(;RU[freestyle]PB[Carlo]RE[W+R];B[hh];W[ih];B[ij];W[jj])"
                                    "(;RU[freestyle];B[hh];W[ig])(;B[zz])");
    open_window({}, {.setup = {.mode = Mode::two_players}});
    show_explorer();
    wait_for_text("explorer summary", "no games to look in yet");
    add_file("club.sgf");
    wait_for_text("What could not be read", "1 game of 4 cannot be read");
    screenshot("where-to-look");
    click("Close");
    wait_for_text("explorer summary", "3 games reached this position.");
    wait_for_text("What could not be read", "1 problem");

    click_row("Moves played", 0);
    wait_for_moves("h8");
    wait_for("its replies", [] { return rows_of("Moves played").size() == 2; });
    wait_for_text("explorer summary", "Mirrored moves count as one.");
    EXPECT_THAT(
        rows_of("Moves played"),
        ElementsAre(StartsWith("h9 · 2 games\nBlack: 1 · Draws: 0 · White: 1 · Unfinished: 0"),
                    StartsWith("i9 · 1 game")));
    screenshot("played-here");

    on_window_thread([] { find_control("Moves played")->SetFocus(); });
    press("Down Up Return");
    wait_for_moves("h8 h9");
    wait_for_text("explorer summary", "2 games reached this position.");
    EXPECT_THAT(rows_of("Games found"), ElementsAre(HasSubstr("Anna"), HasSubstr("Carlo")));

    click_row("Games found", 1);
    wait_until("Carlo's game",
               [this] { return window->session().tree().record().header.black == "Carlo"; });
    EXPECT_EQ(shown_game().cursor(), 2U);
    EXPECT_THAT(shown_game().moves(),
                ElementsAre(at("h8"), at("h9"), testing::AnyOf(at("f9"), at("j9")), testing::_));
    EXPECT_FALSE(read_window([this] { return window->session().current().file.has_value(); }));

    screenshot("played-here-game");

    click("Back to your own game");
    wait_for("the study", [this] { return shown_game().moves().size() == 2; });
    EXPECT_EQ(read_window([this] { return window->session().current().state; }),
              GameState::unsaved);

    reopen_window();
    show_explorer();
    wait_for_text("explorer summary", "reached this position.");
    EXPECT_THAT(rows_of("Games found"), testing::Contains(HasSubstr("club.sgf")));
}

TEST_F(PlayedHere, TurnsTheReviewsSentencesWithTheirGame) {
    write_file(folder / "club.sgf", "(;RU[freestyle];B[aa])(;RU[freestyle]PB[Anna]CQAV[1 freestyle]"
                                    ";B[oo]C[My n2. Better was n2.]CQAC[Better was n2.];W[nn])");
    open_window({}, {.setup = {.mode = Mode::two_players}});
    write_file(user_config_folder() / "explorer.json",
               R"({"places": [")" + to_utf8(folder / "club.sgf") + R"("]})");
    click(at("a15"));
    wait_for_moves("a15");
    show_explorer();
    wait_for_text("explorer summary", "2 games reached this position.");
    click_row("Games found", 1);
    wait_until("Anna's game",
               [this] { return window->session().tree().record().header.black == "Anna"; });
    EXPECT_EQ(read_window([this] { return window->session().tree().line().comments.at(1); }),
              "My n2. Better was b14.");
}

TEST_F(PlayedHere, SaysWhatABarsColoursMeanInItsTooltipAndToAScreenReader) {
    write_file(folder / "club.sgf", "(;RU[freestyle]RE[B+R];B[hh](;W[ig])(;W[hg]))");
    open_window({.file = folder / "club.sgf"});
    wait_for_moves("h8 i9");
    show_explorer();
    press("Prior");
    wait_for_text("explorer summary", "Mirrored");
    const std::string legend =
        "wins for Black and for White in their own colours, and draws in grey";
    EXPECT_THAT(rows_of("Moves played"), ElementsAre(HasSubstr(legend), "h9 · In 1 variation"));
#ifdef __WXGTK__
    on_window_thread([] { find_control("Moves played")->SetFocus(); });
    wait_until("the list's description", [&legend] {
        const char* const said = gui::call_gtk<const char*>(
            "atk_object_get_description",
            gui::call_gtk<void*>("gtk_widget_get_accessible",
                                 find_control("Moves played")->GetConnectWidget()));
        return said != nullptr && std::string(said).find(legend) != std::string::npos;
    });
#endif
}

TEST_F(PlayedHere, LooksInTheOpenFileAndTheHistoryAndKeepsBothWhenAGameOpens) {
    write_file(folder / "library.sgf", "(;RU[freestyle];B[hh](;W[ig])(;W[hg]))");
    open_window({.file = folder / "library.sgf"});
    wait_for_moves("h8 i9");
    on_window_thread([this] {
        Record record(replay(parse_points("h8 i9 j8"), 15, Rule::freestyle));
        record.header.white = "Hard";
        const History& history = window->session().history();
        history.add(new_history_entry("put-aside", record, Stone::black, true));
        record.header.stated_outcome = {Result::white_wins, Ending::resignation};
        history.add(new_history_entry("finished", record, Stone::black, false));
    });
    show_explorer();
    press("Prior");
    wait_for_text("explorer summary", "Mirrored");
    EXPECT_THAT(rows_of("Moves played"),
                ElementsAre(StartsWith("i9 · 2 games"), "h9 · In 1 variation"));
    EXPECT_THAT(rows_of("Games found"),
                ElementsAre(HasSubstr("library.sgf"), StartsWith("You – ")));

    click_row("Games found", 1);
    wait_for("the history's game", [this] { return shown_game().moves().size() == 3; });
    EXPECT_FALSE(read_window([this] { return window->session().current().file.has_value(); }));
    wait_for_text("Back to your own game", "Back to library.sgf");
    click_row("Games found", 0);
    wait_for("the library", [this] { return shown_game().moves().size() == 2; });
    EXPECT_EQ(read_window([this] { return window->session().current().file.value().file; }),
              folder / "library.sgf");

    // The game on the board is not opened again, which would put its edits aside.
    type("a1\n");
    wait_for_text("explorer summary", "No game");
    press("Prior");
    wait_for_text("explorer summary", "Mirrored");
    const std::string id = read_window([this] { return window->session().current().id; });
    click_row("Games found", 0);
    wait_for("the main line", [this] { return shown_game().moves().back() == at("i9"); });
    EXPECT_EQ(read_window([this] { return window->session().current().id; }), id);
}

TEST_F(PlayedHere, HasASoundLayoutInEachLanguageWhenItHasProblemsToTell) {
    write_file(folder / "club.sgf", "(;RU[freestyle]RE[B+R];B[hh])");
    for (const char* language : {"en", "it"}) {
        open_window({.file = folder / "club.sgf"}, {.language = language});
        write_file(user_config_folder() / "explorer.json", R"({"places": ["absent.sgf"]})");
        wait_for_moves("h8");
        on_window_thread([this] { window->SetSize(window->GetMinSize()); });
        show_explorer();
        click(read_window([] { return gui::from_wx(gui::tr("What could not be read")); }));
        wait_until("the dialog", [] { return wxTopLevelWindows.size() == 2; });
        on_window_thread([] {
            wxWindow& dialog = *wxTopLevelWindows.back();
            dialog.SetSize(dialog.GetMinSize());
        });
        expect_sound_layout();
        screenshot(std::string("layout-") + language + "-where-to-look");
    }
}

} // namespace
} // namespace cinque::test
