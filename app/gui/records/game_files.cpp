#include "app/gui/records/game_files.hpp"

#include "app/gui/records/game_dialogs.hpp"
#include "app/gui/widgets/clipboard.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"
#include "core/records/formats.hpp"

#include <wx/datetime.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

constexpr std::size_t max_recent_files = 8;
constexpr const char* record_topic = "record";
constexpr const char* rule_topic = "rule";

Format format_of(const Path& file) {
    if (extension_of(file) == "psq") {
        return Format::psq;
    }
    return extension_of(file) == "txt" ? Format::text : Format::sgf;
}

} // namespace

GameFiles::GameFiles(Shell& shell)
    : shell_(shell),
      reading_(shell.executor,
               [this](const Message& reason) {
                   shell_.stage.notices().post({shell_.stage.words(reason), {}, record_topic});
               }),
      recent_(new wxMenu) {
    Menus& menus = shell.menus;
    menus.add(MenuId::file, {tr("&Open…"), "Ctrl+O", [this] { choose_and_open(); }});
    menus[MenuId::file].AppendSubMenu(recent_, tr("Open &Recent"));
    menus.add(MenuId::file, {tr("&History…"), "Ctrl+Shift+O", [this] { show_history(); }});
    menus.add(MenuId::file, {tr("&Save Game…"), "Ctrl+Shift+S", [this] { save_shown_game(); }});
    menus.separate(MenuId::file);
    menus.add(MenuId::file, {tr("&Copy Position"), "Ctrl+C", [this] { copy_position(); }});
    menus.add(MenuId::file, {tr("Pas&te Position"), "Ctrl+V", [this] { paste(); }});
    list_recent_files();
    tell_about_rule();
    table_events_ = shell.session.table().listen([this](TableEvent event) {
        if (event == TableEvent::started) {
            file_.clear();
            shell_.stage.notices().withdraw(record_topic);
        }
        if (!shell_.session.tree().record().header.rule_assumed) {
            shell_.stage.notices().withdraw(rule_topic);
        }
    });
}

void GameFiles::open_file(const Path& file, const ReadOptions& options, const Seats& seats) {
    reading_.run([file, options](const StopSignal&) { return open_games(file, options); },
                 [this, file, seats](const std::vector<FoundGame>& games) {
                     remember(file);
                     open_one_of(games, path_to_wx(file.filename()), seats);
                     // Saving one game must not suggest the name of a whole collection.
                     file_ = games.size() == 1 ? file : Path();
                 });
}

void GameFiles::open_record(Record record, const std::vector<Message>& notes, const Seats& seats,
                            Stone own_side) {
    shell_.session.open(std::move(record), seats, own_side);
    shell_.stage.return_to_game();
    shell_.stage.notices().withdraw(rule_topic);
    tell_about_rule();
    std::vector<Message> told = notes;
    const Message& line_note = shell_.session.tree().line().note;
    if (!line_note.empty() &&
        !shell_.stage.words(notes, '\n').Contains(shell_.stage.words(line_note))) {
        told.push_back(line_note);
    }
    if (!told.empty()) {
        shell_.stage.notices().post({shell_.stage.words(told, '\n'), {}, record_topic});
    }
}

void GameFiles::open_one_of(const std::vector<FoundGame>& games, const wxString& title,
                            const Seats& seats) {
    const std::optional<std::size_t> index =
        games.size() == 1 ? 0 : choose_game(shell_, title, games);
    if (index && games[*index].record) {
        open_record(*games[*index].record, games[*index].notes, seats);
    }
}

void GameFiles::tell_about_rule() {
    const Header& header = shell_.session.tree().record().header;
    if (!header.rule_assumed || header.view_only) {
        return;
    }
    const Rule assumed = header.rule;
    const Rule other = assumed == Rule::freestyle ? Rule::standard : Rule::freestyle;
    shell_.stage.notices().post(
        {tr("This game names no rule, so \"{0}\" is assumed.", rule_name(assumed)),
         {{tr("Use \"{0}\"", rule_name(other)),
           [this, other] { shell_.session.choose_rule(other); }}},
         rule_topic});
}

void GameFiles::choose_and_open() {
    if (const auto file = choose_file_to_open(
            &shell_.frame, tr("Open a Game"),
            FileKind{tr("Games"), {"sgf", "psq", "rec", "sav", "txt", "png"}})) {
        open_file(*file);
    }
}

void GameFiles::show_history() {
    if (SaveQueue& saves = shell_.session.saves(); saves.is_writing()) {
        writes_ended_ = saves.listen([this] { show_history(); });
        return;
    }
    writes_ended_.reset();
    reading_.run([history = shell_.session.history()](const StopSignal&) { return history.list(); },
                 [this](HistoryListing listing) { open_from_history(std::move(listing)); });
}

void GameFiles::open_from_history(HistoryListing listing) {
    for (const Message& notice : listing.notices) {
        shell_.stage.notify(notice);
    }
    if (std::optional<HistoryEntry> entry = browse_history(shell_, std::move(listing.entries))) {
        std::vector<Message> notes;
        if (entry->record.outcome().result == Result::unfinished) {
            notes.push_back(
                message("To play on against the computer, choose it at the top of the panel."));
        }
        open_record(std::move(entry->record), notes, {}, entry->person);
    }
}

void GameFiles::save_shown_game() {
    if (!shell_.stage.shows_game()) {
        save(Record(shell_.stage.activity().game()));
    } else if (const Record record = shell_.session.tree().record(); save(record)) {
        // A copy, because computers play on behind the dialog.
        shell_.session.mark_saved(record);
    }
}

bool GameFiles::save(const Record& record) {
    const Path suggestion = file_.empty() || !shell_.stage.shows_game()
                                ? path_from_wx(wxDateTime::Now().Format("cinque-%Y-%m-%d-%H%M.sgf"))
                                : Path(file_).replace_extension("sgf");
    const auto file = choose_file_to_save(
        &shell_.frame, tr("Save Game"), suggestion,
        {{tr("SGF games"), {"sgf"}}, {tr("Piskvork games"), {"psq"}}, {tr("Move lists"), {"txt"}}});
    if (!file) {
        return false;
    }
    const std::vector<Message> lost = losses(record, format_of(*file));
    if (!lost.empty() && !confirm(&shell_.frame, tr("This format cannot hold the whole game."),
                                  shell_.stage.words(lost, '\n'), tr("Save Anyway"))) {
        return false;
    }
    write_file(*file, write_game(record, format_of(*file)));
    remember(*file);
    return lost.empty();
}

void GameFiles::copy_position() const {
    // The shortcut belongs to a text box while the user has selected something there.
    if (auto* box = dynamic_cast<wxTextCtrl*>(wxWindow::FindFocus()); box && box->CanCopy()) {
        box->Copy();
        return;
    }
    const Game& game = shell_.stage.activity().game();
    Game shown(game.start());
    const bool from_empty_board =
        shown.board().stone_count() == 0 && shown.to_move() == Stone::black;
    // A list of moves cannot set stones up, but SGF can, and pastes just as well.
    copy_text(from_empty_board ? format_points(game.played())
                               : write_game(Record(Game(game.position())), Format::sgf));
}

void GameFiles::paste() {
    const Board& board = shell_.session.table().game().board();
    const std::string text = pasted_text();
    open_one_of(read_games(text, {.size = board.size(), .rule = board.rule()}), tr("Pasted Games"));
}

void GameFiles::remember(const Path& file) {
    const std::string name = to_utf8(std::filesystem::absolute(file));
    shell_.session.change_settings([&name](Settings& all) {
        std::erase(all.recent_files, name);
        all.recent_files.insert(all.recent_files.begin(), name);
        all.recent_files.resize(std::min(all.recent_files.size(), max_recent_files));
    });
    list_recent_files();
}

void GameFiles::list_recent_files() {
    while (recent_->GetMenuItemCount() > 0) {
        recent_->Destroy(recent_->FindItemByPosition(0));
    }
    for (const std::string& name : shell_.session.settings().recent_files) {
        const wxMenuItem* item = recent_->Append(wxID_ANY, wxControl::EscapeMnemonics(to_wx(name)));
        recent_->Bind(
            wxEVT_MENU, [this, name](wxCommandEvent&) { open_file(to_path(name)); }, item->GetId());
    }
    if (recent_->GetMenuItemCount() == 0) {
        recent_->Append(wxID_ANY, tr("No recent files"))->Enable(false);
    }
}

} // namespace cinque::gui
