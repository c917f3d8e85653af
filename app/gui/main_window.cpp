#include "app/gui/main_window.hpp"

#include "app/gui/analysis/analysis.hpp"
#include "app/gui/coach/coach.hpp"
#include "app/gui/help/help_window.hpp"
#include "app/gui/lesson/lesson_panel.hpp"
#include "app/gui/match/match_menu.hpp"
#include "app/gui/picture/picture_commands.hpp"
#include "app/gui/play/fault_notice.hpp"
#include "app/gui/play/play_commands.hpp"
#include "app/gui/play/play_panel.hpp"
#include "app/gui/preferences/player_commands.hpp"
#include "app/gui/preferences/preferences.hpp"
#include "app/gui/puzzles/puzzle_commands.hpp"
#include "app/gui/records/game_drop.hpp"
#include "app/gui/records/game_files.hpp"
#include "app/gui/set_up/set_up_panel.hpp"
#include "app/gui/shell/keyboard.hpp"
#include "app/gui/shell/unsaved_work.hpp"
#include "app/gui/shell/window_placement.hpp"
#include "app/gui/sound/game_sounds.hpp"
#include "app/gui/study/study_panel.hpp"
#include "app/gui/widgets/dialog_watch.hpp"
#include "app/gui/widgets/icon.hpp"
#include "app/gui/widgets/menu_bar.hpp"
#include "app/gui/widgets/thread_executor.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/system/folders.hpp"

#include <wx/weakref.h>

#include <set>
#include <string>

namespace cinque::gui {

// Each part may use those above it.
struct MainWindow::Parts {
    Parts(MainWindow& window, const Launch& launch)
        : players(executor, launch.player_settings),
          session({.executor = executor,
                   .resolve = players.resolver(),
                   .make_player = players.factory(),
                   .show_notice =
                       [this](const Message& text) {
                           // Every write finds the same fault in a file, and once is enough.
                           if (told.insert(render(text)).second) {
                               executor.post([this, text] { stage->notify(text); });
                           }
                       },
                   .config_folder = user_config_folder(),
                   .data_folder = user_data_folder(),
                   .seed = launch.seed}),
          stage(std::make_unique<Stage>(&window, session)),
          menus(window, [this](const Message& text) { stage->notify(text); }),
          shell{window, menus, *stage, session, players, executor}, keyboard(shell),
          placement(window), files(shell),
          player_commands(shell, [&window] { window.reload_players(); }) {}
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() { stage->destroy_activities(); }

    std::set<std::string> told;
    ThreadExecutor executor;
    PlayerLookup players;
    Session session;
    std::unique_ptr<Stage> stage;
    Menus menus;
    Shell shell;
    Keyboard keyboard;
    WindowPlacement placement;
    GameFiles files;
    PlayerCommands player_commands;
    std::optional<Coach> coach;
    std::optional<PuzzleCommands> puzzles;
    std::optional<Analysis> analysis;
    wxWeakRef<wxWindow> help;
    DialogWatch dialogs;
    std::vector<Subscription> subscriptions;
    Timer closing{executor};
    bool may_close = false;
};

MainWindow::MainWindow(const Launch& launch)
    : wxFrame(nullptr, wxID_ANY, tr("Cinque"), wxDefaultPosition, WindowPlacement::least_size()),
      parts_(std::make_unique<Parts>(*this, launch)) {
    Shell& shell = parts_->shell;
    SetIcons(app_icons());
    if (launch.game) {
        shell.session.new_game(*launch.game);
    }
    auto* game = new PlayPanel(shell, [this] { parts_->player_commands.manage(); });
    shell.stage.add(*game);
    add_commands(launch);
    parts_->subscriptions = {watch_for_faults(
                                 shell, *game, [this] { reload_players(); },
                                 [this] { parts_->player_commands.show_log(); }),
                             watch_for_unsaved_work(shell),
                             shell.session.listen([&shell] { shell.stage.refresh(); }),
                             shell.players.listen([this] { seat_loaded_players(); })};
    if (const std::optional<Message>& problem = shell.players.catalogue().file_problem()) {
        shell.stage.notify(*problem);
    }
    shell.stage.after_refresh([&shell] { shell.menus.refresh(); });
    shell.stage.on_pane_change([this](int height) { parts_->placement.make_room(height); });
    accept_drops(shell.stage, {[this](const Path& file) { open_file(file); },
                               [this](const std::string& text) { parts_->files.open_text(text); }});
    shell.stage.refresh();
    shell.stage.board().SetFocus();
    parts_->placement.restore(shell.session.settings());
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) { on_close(event); });
    if (launch.file && launch.game) {
        const GameOrder& order = *launch.game;
        const Board& board = shell.session.table().game().board();
        parts_->files.open_file(*launch.file, {board.size(), !order.size, board.rule()},
                                order.black || order.white ? shell.session.table().seats()
                                                           : Seats());
    } else if (launch.file) {
        CallAfter([this, file = *launch.file] { open_file(file); });
    }
}

MainWindow::~MainWindow() = default;

void MainWindow::open_file(const Path& file) {
    if (!parts_->player_commands.add_if_player(file)) {
        parts_->files.open_file(file);
    }
}

void MainWindow::reload_players() {
    parts_->session.reload_players();
    parts_->analysis->reload();
}

void MainWindow::seat_loaded_players() {
    parts_->session.seat_loaded_players();
    if (parts_->analysis->awaits_player()) {
        parts_->analysis->reload();
    }
    stage().refresh();
}

Session& MainWindow::session() const {
    return parts_->session;
}

Stage& MainWindow::stage() const {
    return *parts_->stage;
}

void MainWindow::add_commands(const Launch& launch) {
    Shell& shell = parts_->shell;
    Menus& menus = shell.menus;
    menus.separate(MenuId::file);
    add_picture_commands(shell);
    add_close_item(*this, menus[MenuId::file]);
    menus.separate(MenuId::file);
    menus.add(MenuId::file, {.label = tr("Pre&ferences…"),
                             .shortcut = "Ctrl+,",
                             .run = [&shell] { edit_preferences(shell); },
                             .id = wxID_PREFERENCES});
    menus.add(
        MenuId::file,
        {.label = tr("&Quit"), .shortcut = "Ctrl+Q", .run = [this] { Close(); }, .id = wxID_EXIT});
    add_game_commands(shell);
    parts_->player_commands.add_commands();
    add_view_commands(shell);
    parts_->coach.emplace(
        shell, [this](const Record& record) { parts_->files.save(record); },
        [this](const Position& position, const std::vector<Point>& line, int moves) {
            parts_->puzzles->book().add_missed_win(position, line, moves);
        });
    add_study_commands(shell, parts_->files);
    parts_->analysis.emplace(shell);
    add_panel<SetUpPanel>(shell, MenuId::coach, tr("Set &Up Position"), "Ctrl+B");
    parts_->puzzles.emplace(shell);
    menus.separate(MenuId::coach);
    add_lesson(shell, launch.seed);

    add_sounds(shell);
    offer_picture_at_the_end(shell);
    Footer& footer = shell.stage.footer();
    footer.add_link(tr("Puzzles"), [&menus] { menus.run_shortcut(wxMOD_CONTROL, 'U'); });
    footer.add_link(tr("History"),
                    [&menus] { menus.run_shortcut(wxMOD_CONTROL | wxMOD_SHIFT, 'O'); });

    const auto host = [this] {
        return MatchHost{this, &stage().theme(), [this](Record record) {
                             parts_->files.open_record(std::move(record));
                             Raise();
                         }};
    };
    menus.add(MenuId::match, {tr("&New Match…"), "Ctrl+Shift+N", [&shell, host] {
                                  const Board& board = shell.session.table().game().board();
                                  new_match(host(), shell.players.catalogue(), board.size(),
                                            board.rule());
                              }});
    menus.add(MenuId::match, {tr("&Open Match…"), {}, [&shell, host] {
                                  open_match(host(), shell.players.catalogue());
                              }});

    menus.add(MenuId::help, {tr("&How to Play"), "F1", [this] {
                                 if (!parts_->help) {
                                     parts_->help = open_how_to_play(this, stage().theme());
                                 }
                                 parts_->help->Raise();
                             }});
    menus.add(
        MenuId::help,
        {.label = tr("&About Cinque"), .run = [this] { show_about(this); }, .id = wxID_ABOUT});
    menus.show();
}

void MainWindow::on_close(wxCloseEvent& event) {
    parts_->may_close = parts_->may_close || !event.CanVeto() || may_quit(parts_->shell);
    if (!parts_->may_close) {
        event.Veto();
        return;
    }
    if (!parts_->dialogs.dismiss_all()) {
        parts_->closing.start(Milliseconds(50), [this] { Close(); });
        return;
    }
    session().change_settings([this](Settings& all) { parts_->placement.store(all); });
    Destroy();
}

} // namespace cinque::gui
