// The game of a window: its tree, where it came from, and whether anything in it could be lost.
#pragma once

#include "core/play/table.hpp"
#include "core/records/game_file.hpp"
#include "core/records/game_tree.hpp"
#include "core/session/autosave.hpp"
#include "core/session/scores.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace cinque {

enum class GameOrigin : std::uint8_t {
    played, // Begun in a window. No other game counts in the score.
    opened, // From a file, the clipboard, the history or a match. Any study is one.
    set_up,
};

enum class GameState : std::uint8_t {
    not_begun,  // It has at most a book's opening and the computer's first stone.
    disposable, // It has no move of a person's but those that were opened or are stored.
    unsaved,    // It has moves or edits that only the autosave holds.
    counted,    // Its result is in the score and, if a person played, in the history.
};

// What Undo needs in order to take a result back.
struct CountedResult {
    ScoreChange change;
    std::string history_id; // Empty if the history does not have the game.
};

std::string new_game_id();

struct CurrentGame {
    GameTree tree = GameTree();
    GameOrigin origin = GameOrigin::played;
    GameState state = GameState::not_begun;
    CountedResult counted{}; // In the state `counted`.
    // The user's side in a game from the history, or in one that computers took over.
    Stone own_side = Stone::none;
    bool is_aided = false; // By Hint, Undo or a change of seats.
    bool is_serious = false;
    std::string id = new_game_id();
    std::optional<GameSource> file{}; // Where it was opened from, or last saved.
    // Unless it is a played game: the version of its tree that holds nothing unsaved.
    std::optional<std::uint64_t> saved_version{};
};

// What the autosave keeps about the table.
struct TableState {
    std::string black; // "human" or a PLAYER, by the side that it started on.
    std::string white;
    std::uint64_t seed = 0;
    bool paused = false;
    TurnSoFar turn{};
};

Fields to_fields(const CurrentGame& game, const TableState& table);

// Whatever is missing or makes no sense gets its default, so that the moves are never lost to it.
TableState table_state_of(const SavedGame& saved);
CurrentGame current_game_of(const SavedGame& saved);

} // namespace cinque
