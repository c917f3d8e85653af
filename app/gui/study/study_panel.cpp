#include "app/gui/study/study_panel.hpp"

#include "app/gui/explorer/explorer_view.hpp"
#include "app/gui/study/study_dialogs.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/records/move_times.hpp"
#include "core/session/own_file.hpp"
#include "core/session/study_words.hpp"

#include <wx/sizer.h>

#include <memory>
#include <utility>

namespace cinque::gui {
namespace {

// A clock would run on, or hide the board, so a game that has one gives way to a copy of itself.
// Returns false if the user would rather play on.
bool leave_clock_behind(const Shell& shell) {
    Session& session = shell.session;
    const GameTree& tree = session.tree();
    if (!session.is_played() || !time_control(tree.record())) {
        return true;
    }
    if (session.is_game_in_progress() &&
        !confirm(
            &shell.frame, tr("Put this game aside?"),
            tr("A game against the clock cannot go on once you study it. The history keeps it."),
            tr("Study It"))) {
        return false;
    }
    const NodeId node = tree.node();
    session.open(tree.record(), {}, session.current().own_side);
    session.table().browse([node](GameTree& copy) { go_to_cell(copy, node); });
    return true;
}

} // namespace

StudyPanel::StudyPanel(Shell& lent, GameFiles& files) : SidePanel(lent, tr("Study")) {
    add_beside_heading(new MenuButton(this, tr("Rotate or Mirror"), TextStyle::note,
                                      [this] { return turn_entries(); }));
    details_ =
        new FlatButton(this, tr("Game Details"), TextStyle::plain, [this] { edit_details(); });
    details_->set_symbol(Symbol::pencil);
    GetSizer()->Add(details_);

    tabs_ =
        new wxNotebook(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(Stage::side_width, 240)));
    moves_ = new MovesPage(tabs_, lent);
    tabs_->AddPage(moves_, tr("Moves"));
    tabs_->AddPage(new ExplorerView(tabs_, lent, files), tr("Played Here"));
    tabs_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
        event.Skip();
        CallAfter([this] { refresh_if_shown(); });
    });
    add(tabs_, 1);

    status_ = add_status(2);
    add_row({save_ = button(this, tr("Save"), [&files] { files.save_changes(); }), way_back()});
}

void StudyPanel::start() {
    if (Table& table = shell.session.table(); table.thinking_since()) {
        table.pause();
    }
}

View StudyPanel::view() {
    View view{.scene =
                  scene_of(tree().record(), tree().line(), shell.session.settings().move_numbers),
              .wheel_steps = true};
    letter_variations(view.scene, tree().variations());
    const Message own = moves_->status();
    view.status = own.empty() ? study_status(shell.session) : std::vector{own};
    if (moves_->tool() == Tool::move && !game().is_over()) {
        view.placing = game().to_move();
    }
    return view;
}

void StudyPanel::refresh(const wxString& status) {
    const wxString shown = details_->text();
    details_->set_text(shell.stage.words(study_heading(tree().record())),
                       FromDIP(Stage::side_width));
    moves_->refresh();
    const CurrentGame& current = shell.session.current();
    save_->Enable(shell.session.is_played() || current.state == GameState::unsaved ||
                  !current.file || !can_save_back(*current.file));
    status_->set_text(status);
    if (details_->text() != shown) {
        Layout();
    }
}

std::vector<MenuEntry> StudyPanel::turn_entries() {
    const auto entry = [this](const wxString& label, Symmetry symmetry) {
        return MenuEntry{
            label, [this, symmetry] {
                moves_->edit(
                    turn_game(tree().record(), symmetry),
                    message("Points that you have named in comments stay as you wrote them."));
            }};
    };
    return {entry(tr("Rotate Clockwise"), Symmetry::turn_clockwise),
            entry(tr("Rotate Anticlockwise"), Symmetry::turn_anticlockwise),
            entry(tr("Rotate by Half a Turn"), Symmetry::half_turn),
            {},
            entry(tr("Mirror Left and Right"), Symmetry::mirror_left_right),
            entry(tr("Mirror Top and Bottom"), Symmetry::mirror_top_bottom),
            entry(tr("Mirror in the Rising Diagonal"), Symmetry::mirror_rising_diagonal),
            entry(tr("Mirror in the Falling Diagonal"), Symmetry::mirror_falling_diagonal)};
}

void StudyPanel::edit_details() {
    // Another game may arrive behind the dialog, from a file that was still being read.
    const std::string game_id = shell.session.current().id;
    std::optional<Edit> edit = ask_for_details(shell.stage, tree().record());
    if (edit && shell.session.current().id == game_id) {
        moves_->edit(std::move(*edit));
    }
}

void add_study_commands(Shell& shell, GameFiles& files) {
    const auto show = [&shell, &files, panel = std::make_shared<StudyPanel*>()] {
        if (*panel == nullptr) {
            *panel = new StudyPanel(shell, files);
            shell.stage.add(**panel);
        }
        (*panel)->start();
        shell.stage.switch_to(**panel);
    };
    shell.menus.add(MenuId::coach, {tr("&Study This Game"), "Ctrl+D",
                                    [&shell, show] {
                                        if (leave_clock_behind(shell)) {
                                            show();
                                        }
                                    },
                                    [&shell] { return !shell.session.table().is_serious(); }});
    shell.menus.add(MenuId::coach, {tr("&New Study"), "Ctrl+Shift+D", [&shell, show] {
                                        shell.session.new_study();
                                        show();
                                    }});
    // A study that was left unsaved comes back where it was being edited.
    if (const CurrentGame& game = shell.session.current();
        game.origin == GameOrigin::opened && game.state == GameState::unsaved &&
        shell.session.table().seats().mode() == Mode::two_players) {
        shell.stage.CallAfter(show);
    }
}

} // namespace cinque::gui
