// Saves games to the files that the user chooses, in the background.
#pragma once

#include "app/gui/shell/shell.hpp"
#include "core/records/game_file.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace cinque::gui {

class GameSaver {
public:
    // `saved` is told of each file that has been written, and whether it got the current game.
    GameSaver(Shell& shell, std::function<void(const Path&, bool is_current_game)> saved);
    GameSaver(const GameSaver&) = delete;
    GameSaver& operator=(const GameSaver&) = delete;

    // Asks for a file for whatever is on the board.
    void save_shown_game();
    // The same for a copy of the current game.
    void save(const Record& record);
    // The current game goes back to its file without a question, if it can_save_back().
    void save_changes();

private:
    // A copy of all that a save needs, because computers play on behind its dialogs.
    struct Saving {
        Record record;
        std::optional<GameSource> source{};
        std::string game_id{};     // If it is the current game.
        std::uint64_t version = 0; // Of its tree.
        bool is_whole = true;      // The format drops nothing.
    };

    [[nodiscard]] Saving current_game() const;
    void ask_and_save(Saving saving);
    void write(const Saving& saving, const Path& file);
    void note_saved(const Saving& saving, const GameSource& saved);

    Shell& shell_;
    std::function<void(const Path&, bool)> saved_;
    int saves_under_way_ = 0;
    bool saves_again_ = false; // Once those have ended, and the file's checksum is known.
    Subscription table_events_;
};

} // namespace cinque::gui
