#include "app/gui/records/game_files.hpp"

#include "app/gui/records/charset_notice.hpp"
#include "app/gui/records/game_dialogs.hpp"
#include "app/gui/records/game_drop.hpp"
#include "app/gui/widgets/clipboard.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"
#include "core/system/input.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

constexpr std::size_t max_recent_files = 8;
constexpr const char* record_topic = "record";
constexpr const char* rule_topic = "rule";
constexpr const char* charset_topic = "charset";
constexpr const char* doubt_topic = "doubt";

// The moves that are missing from the list of games may be the very ones that the user looks for.
std::vector<Message> doubts_about(const std::vector<FoundGame>& games, std::size_t index) {
    const auto first = std::ranges::find(games, true, &FoundGame::moves_in_doubt);
    if (games[index].moves_in_doubt) {
        return games[index].notes;
    }
    return first == games.end() ? std::vector<Message>() : first->notes;
}

} // namespace

GameFiles::GameFiles(Shell& shell)
    : shell_(shell),
      reading_(shell.executor,
               [this](const Message& reason) {
                   shell_.stage.notices().post({shell_.stage.words(reason), {}, record_topic});
               }),
      saver_(shell,
             [this](const Path& file, bool is_current_game) {
                 if (is_current_game) {
                     shell_.stage.notices().withdraw(charset_topic);
                 }
                 remember(file);
             }),
      recent_(new wxMenu) {
    Menus& menus = shell.menus;
    menus.add(MenuId::file, {tr("&Open…"), "Ctrl+O", [this] { choose_and_open(); }});
    menus[MenuId::file].AppendSubMenu(recent_, tr("Open &Recent"));
    menus.add(MenuId::file, {tr("&History…"), "Ctrl+Shift+O", [this] { show_history(); }});
    menus.add(MenuId::file,
              {tr("&Save Game…"), "Ctrl+Shift+S", [this] { saver_.save_shown_game(); }});
    menus.add(MenuId::file,
              {tr("Save Chan&ges"), "Ctrl+Enter", [this] { save_changes(); },
               [&shell] { return shell.stage.shows_tree() && shell.session.current().file; }});
    menus.separate(MenuId::file);
    menus.add(MenuId::file, {tr("&Copy Position"), "Ctrl+C", [this] { copy_position(); }});
    menus.add(MenuId::file, {tr("Pas&te Position"), "Ctrl+V", [this] { paste(); }});
    list_recent_files();
    // The rule of a file was told when that was opened.
    if (!shell.session.current().file) {
        tell_about_rule();
    }
    table_events_ = shell.session.table().listen([this](TableEvent event) {
        if (event == TableEvent::started) {
            for (const char* topic : {record_topic, charset_topic, doubt_topic}) {
                shell_.stage.notices().withdraw(topic);
            }
        }
        if (!shell_.session.tree().record().header.rule_assumed) {
            shell_.stage.notices().withdraw(rule_topic);
        }
    });
}

void GameFiles::open_file(const Path& file, const ReadOptions& options, const Seats& seats) {
    reading_.run(
        [file, options](const StopSignal&) { return open_game_file(file, options); },
        [this, file, seats](const GameFile& opened) {
            const bool is_file = !is_standard_input(file);
            if (is_file) {
                remember(file);
            }
            if (const auto index = choose_one_of(opened.games, path_to_wx(file.filename()))) {
                open_found(opened.games, *index,
                           is_file ? std::optional(opened.source_of(*index)) : std::nullopt, seats);
            }
        });
}

void GameFiles::open_text(const std::string& text) {
    const Board& board = shell_.session.table().game().board();
    // The system has decoded the text, so whatever it declares is no longer true.
    const ReadOptions options{
        .size = board.size(), .rule = board.rule(), .charset = find_charset("UTF-8")};
    reading_.run([text, options](const StopSignal&) { return read_games(text, options); },
                 [this](const std::vector<FoundGame>& games) {
                     if (const auto index = choose_one_of(games, tr("Pasted Games"))) {
                         open_found(games, *index, std::nullopt, {});
                     }
                 });
}

void GameFiles::open_record(Record record, const std::vector<Message>& notes, const Seats& seats,
                            Stone own_side) {
    shell_.session.open(std::move(record), seats, own_side);
    show_opened_game(notes);
}

void GameFiles::open_at(Record record, NodeId node, const std::optional<GameSource>& source) {
    shell_.session.open(std::move(record));
    shell_.session.table().browse([node](GameTree& tree) { tree.follow(node); });
    if (source) {
        shell_.session.set_file(*source);
    }
    show_opened_game({});
}

void GameFiles::show_opened_game(const std::vector<Message>& notes) {
    if (!shell_.stage.shows_tree()) {
        shell_.stage.return_to_game();
    }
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

std::optional<std::size_t> GameFiles::choose_one_of(const std::vector<FoundGame>& games,
                                                    const wxString& title) {
    return games.size() == 1 ? 0 : choose_game(shell_, title, games);
}

// The newest notice shows first, so they are posted in rising order of importance.
void GameFiles::open_found(const std::vector<FoundGame>& games, std::size_t index,
                           const std::optional<GameSource>& source, const Seats& seats) {
    const FoundGame& game = games[index];
    if (!game.record) {
        shell_.stage.notices().post({shell_.stage.words(game.error), {}, record_topic});
        return;
    }
    open_record(*game.record, game.moves_in_doubt ? std::vector<Message>() : game.notes, seats);
    if (source) {
        shell_.session.set_file(*source);
    }
    if (source && (game.has_unread_text || source->options.charset != nullptr)) {
        offer_charsets(*source, game.has_unread_text);
    } else if (game.has_unread_text) {
        shell_.stage.notices().post({tr(unread_text_note()), {}, charset_topic});
    }
    if (const std::vector<Message> doubts = doubts_about(games, index); !doubts.empty()) {
        shell_.stage.notices().post({shell_.stage.words(doubts, '\n'), {}, doubt_topic});
    }
}

// Any bytes fit some sets, so the list stays after a choice.
void GameFiles::offer_charsets(const GameSource& source, bool has_unread_text) {
    Notice notice = charset_notice(
        has_unread_text ? tr("{0} Choose it before you edit the game.", unread_text_note())
                        : tr("If names or comments look wrong, choose another character set."),
        shell_.session.settings().charset,
        [this, source](const Charset& charset) { read_again(source, charset); });
    notice.topic = charset_topic;
    notice.is_for_every_page = true;
    shell_.stage.notices().post(std::move(notice));
}

void GameFiles::read_again(GameSource source, const Charset& charset) {
    shell_.session.change_settings([&charset](Settings& all) { all.charset = charset.name; });
    source.options.charset = &charset;
    const auto read = [source](const StopSignal&) {
        GameFile opened = open_game_file(source.file, source.options);
        if (opened.source.checksum != source.checksum || source.index >= opened.games.size()) {
            throw Error(message("{0} has changed, so open it again.", to_utf8(source.file)));
        }
        return opened;
    };
    reading_.run(read, [this, source](const GameFile& opened) {
        open_found(opened.games, source.index, source, shell_.session.table().seats());
    });
}

void GameFiles::tell_about_rule() {
    const Header& header = shell_.session.tree().record().header;
    if (!header.rule_assumed || header.view_only) {
        return;
    }
    const Rule assumed = header.rule;
    Notice notice{
        tr("This game names no rule, so \"{0}\" is assumed.", rule_name(assumed)), {}, rule_topic};
    for (const Rule other : all_rules) {
        if (other != assumed) {
            notice.actions.push_back({tr("Use \"{0}\"", rule_name(other)),
                                      [this, other] { shell_.session.choose_rule(other); }});
        }
    }
    shell_.stage.notices().post(std::move(notice));
}

void GameFiles::choose_and_open() {
    if (const auto file = choose_file_to_open(
            &shell_.frame, tr("Open a Game"),
            FileKind{tr("Games"), {"sgf", "psq", "rec", "sav", "lib", "txt", "png"}})) {
        open_file(*file);
    }
}

void GameFiles::show_history() {
    const auto list = [this] {
        reading_.run(
            [history = shell_.session.history()](const StopSignal&) { return history.list(); },
            [this](HistoryListing listing) { open_from_history(std::move(listing)); });
    };
    // In the queue, so that it comes after the games that are on their way to the history.
    shell_.session.saves().add("history listing", [list] { return SaveQueue::Then(list); });
}

void GameFiles::open_from_history(HistoryListing listing) {
    for (const Message& notice : listing.notices) {
        shell_.stage.notify(notice);
    }
    if (std::optional<HistoryEntry> entry = browse_history(shell_, std::move(listing.entries))) {
        if (entry->file) {
            shell_.session.reopen(std::move(*entry));
            show_opened_game({});
            return;
        }
        std::vector<Message> notes;
        if (entry->record.outcome().result == Result::unfinished) {
            notes.push_back(
                message("To play on against the computer, choose it at the top of the panel."));
        }
        open_record(std::move(entry->record), notes, {}, entry->person);
    }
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
    if (const std::optional<Path> file = pasted_file()) {
        open_file(*file);
    } else {
        open_text(pasted_text());
    }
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
