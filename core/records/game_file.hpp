// A game's file: opens it, and saves the game back without harm to anything else that it holds.
#pragma once

#include "core/records/formats.hpp"
#include "core/system/files.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cinque {

// Where a game came from.
struct GameSource {
    Path file;
    ReadOptions options;
    std::uint32_t checksum = 0; // Of the file as it was read.
    std::size_t index = 0;      // Which of its games, from 0. One past the last is a new game.
    std::size_t games = 1;
};

struct GameFile {
    std::vector<FoundGame> games; // At least one is good.
    GameSource source;            // Of the first game.

    [[nodiscard]] GameSource source_of(std::size_t index) const {
        return {source.file, source.options, source.checksum, index, source.games};
    }
};

// "-" is standard input. Throws an Error that names the file, also when memory runs out.
GameFile open_game_file(const Path& file, const ReadOptions& options = {});

// Why the file that holds this game must not be overwritten by what was read from it, or nothing.
std::optional<Message> reason_to_keep(const FoundGame& game);

// Writes the record to `file`, and returns where it is now. If that is the file that it came from,
// only its own game is replaced, and every other byte stays. Then an Error refuses, with the file
// untouched, if the file has changed since, has moves in doubt, has unread text in this game, or
// cannot hold the record in this format among its other games.
GameSource save_game(const Record& record, const Path& file, Format format,
                     const std::optional<GameSource>& source);

// Where a game from elsewhere goes in this file, as a source for save_game(): after the last game
// of a collection. Nothing if the file is absent or holds no more than one game, unless there is a
// reason to keep that one.
std::optional<GameSource> place_for_new_game(const Path& file);

Message out_of_memory(const Path& file);

} // namespace cinque
