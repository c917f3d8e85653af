// Opening, saving, copying and pasting games, and the history.
#pragma once

#include "app/gui/records/game_saver.hpp"
#include "app/gui/shell/shell.hpp"
#include "core/records/game_file.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace cinque::gui {

class GameFiles {
public:
    // Adds its commands to the File menu.
    explicit GameFiles(Shell& shell);
    GameFiles(const GameFiles&) = delete;
    GameFiles& operator=(const GameFiles&) = delete;

    // Returns at once, and reads the file in the background.
    void open_file(const Path& file, const ReadOptions& options = {}, const Seats& seats = {});
    // In any format. Move text goes on the current board.
    void open_text(const std::string& text);
    void open_record(Record record, const std::vector<Message>& notes = {}, const Seats& seats = {},
                     Stone own_side = Stone::none);
    // Shows the game at this node, in the Study panel if that is open.
    void open_at(Record record, NodeId node, const std::optional<GameSource>& source = {});
    // As GameSaver's save() and save_changes().
    void save(const Record& record) { saver_.save(record); }
    void save_changes() { saver_.save_changes(); }

private:
    void show_opened_game(const std::vector<Message>& notes);
    std::optional<std::size_t> choose_one_of(const std::vector<FoundGame>& games,
                                             const wxString& title);
    void open_found(const std::vector<FoundGame>& games, std::size_t index,
                    const std::optional<GameSource>& source, const Seats& seats);
    void offer_charsets(const GameSource& source, bool has_unread_text);
    void read_again(GameSource source, const Charset& charset);
    void tell_about_rule();
    void choose_and_open();
    void show_history();
    void open_from_history(HistoryListing listing);
    void copy_position() const;
    void paste();
    void remember(const Path& file);
    void list_recent_files();

    Shell& shell_;
    BackgroundTask reading_;
    GameSaver saver_;
    wxMenu* recent_;
    Subscription table_events_;
};

} // namespace cinque::gui
