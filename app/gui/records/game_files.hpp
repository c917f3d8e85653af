// Opening, saving, copying and pasting games, and the history.
#pragma once

#include "app/gui/shell/shell.hpp"
#include "core/records/game_file.hpp"

#include <cstdint>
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
    // Shows the game at this node, and leaves the panel as it is.
    void open_at(Record record, NodeId node, const std::optional<GameSource>& source = {});
    // Asks for a file, and writes it in the background. The record is the current game, perhaps
    // with more comments, and takes its place in the file that it came from.
    void save(const Record& record);
    // The current game goes back to its file without a question, if that is SGF.
    void save_changes();

private:
    // A copy of all that a save needs, because computers play on behind its dialogs.
    struct Saving {
        Record record;
        std::optional<GameSource> source{};
        std::string game_id{};      // If it is the current game.
        std::uint64_t version = 0;  // Of its tree.
        bool has_additions = false; // Such as a review, which the tree lacks.
        bool is_whole = true;       // The format drops nothing.
    };

    [[nodiscard]] Saving saving_of(const Record& record) const;
    void tell_about_opened_game(const std::vector<Message>& notes);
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
    void save_shown_game();
    void ask_and_save(Saving saving);
    void write(const Saving& saving, const Path& file);
    void note_saved(const Saving& saving, const GameSource& saved);
    void copy_position() const;
    void paste();
    void remember(const Path& file);
    void list_recent_files();

    Shell& shell_;
    BackgroundTask reading_;
    wxMenu* recent_;
    // The game's file holds a review, which only a save that the user confirms may drop.
    bool file_has_additions_ = false;
    int saves_under_way_ = 0;
    bool saves_again_ = false; // Once those have ended, and the file's checksum is known.
    Subscription table_events_;
};

} // namespace cinque::gui
