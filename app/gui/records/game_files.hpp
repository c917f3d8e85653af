// Opening, saving, copying and pasting games, and the history.
#pragma once

#include "app/gui/shell/shell.hpp"
#include "core/records/reading.hpp"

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
    void open_record(Record record, const std::vector<Message>& notes = {}, const Seats& seats = {},
                     Stone own_side = Stone::none);
    // Asks for a file, and returns whether that now holds the whole record.
    bool save(const Record& record);

private:
    void open_one_of(const std::vector<FoundGame>& games, const wxString& title,
                     const Seats& seats = {});
    void tell_about_rule();
    void choose_and_open();
    void show_history();
    void open_from_history(HistoryListing listing);
    void save_shown_game();
    void copy_position() const;
    void paste();
    void remember(const Path& file);
    void list_recent_files();

    Shell& shell_;
    BackgroundTask reading_;
    wxMenu* recent_;
    Path file_; // Of the open record, if that is its only game.
    Subscription table_events_;
    Subscription
        writes_ended_; // While the history waits for the games that are on their way to it.
};

} // namespace cinque::gui
