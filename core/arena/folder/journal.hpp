// A match's games in the order in which they finished, one line each:
//
//   number, result, opening's length, moves, kind of forfeit, its reason, checksum
//
// with tabs between. Lines are only ever added, and a torn or damaged one fails its checksum.
#pragma once

#include "core/arena/played_game.hpp"
#include "core/system/files.hpp"

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

namespace cinque {

// With its line break.
std::string journal_line(const PlayedGame& game);

// Nothing unless the line is intact, and a game on a board of this size.
std::optional<PlayedGame> parse_journal_line(std::string_view line, int size);

class JournalReader {
public:
    // A missing file has no games.
    JournalReader(Path file, int size);

    // Skips damaged lines. Nothing at the end.
    std::optional<PlayedGame> next();

    // Where the last game's line starts.
    [[nodiscard]] std::uint64_t offset() const { return offset_; }
    void seek(std::uint64_t offset);

    // Where the last game's line ends, before its line break.
    [[nodiscard]] std::uint64_t intact_end() const { return intact_end_; }

    [[nodiscard]] std::int64_t damaged_lines() const { return damaged_lines_; }

private:
    Path file_;
    int size_;
    std::ifstream stream_;
    std::uint64_t offset_ = 0;
    std::uint64_t next_offset_ = 0;
    std::uint64_t intact_end_ = 0;
    std::int64_t damaged_lines_ = 0;
};

} // namespace cinque
