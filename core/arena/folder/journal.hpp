// A match's games in the order in which they finished, one line each, with tabs between the fields
// that docs/matches.md lists. Lines are only ever added, and a torn or damaged one fails its
// checksum.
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
std::string journal_line(const PlayedGame& game, const Schedule& schedule, const MatchPlan& plan);

// Gives each game the number that it has under `terms`, or 0 if they have no such game.
class JournalReader {
public:
    // A missing file has no games.
    JournalReader(Path file, const MatchTerms& terms);

    // These skip damaged lines, and give nothing at the end.
    std::optional<PlayedGame> next() { return read(true); }
    std::optional<PlayedGame> next_without_thoughts() { return read(false); }
    std::optional<PlayedGame> find(std::int64_t number);

    // Where the last game's line starts and ends.
    [[nodiscard]] std::uint64_t offset() const { return offset_; }
    [[nodiscard]] std::uint64_t intact_end() const { return intact_end_; }
    void seek(std::uint64_t offset);

    [[nodiscard]] std::int64_t damaged_lines() const { return damaged_lines_; }

private:
    bool read_line();
    std::optional<PlayedGame> read(bool with_thoughts);
    [[nodiscard]] std::optional<PlayedGame> parse(bool with_thoughts) const;

    Path file_;
    int size_;
    bool is_swap2_;
    Schedule schedule_;
    std::optional<Schedule> version_1_; // What the numbers in lines of version 1 refer to.
    std::ifstream stream_;
    std::string line_;
    std::uint64_t offset_ = 0;
    std::uint64_t next_offset_ = 0;
    std::uint64_t intact_end_ = 0;
    std::int64_t damaged_lines_ = 0;
};

} // namespace cinque
