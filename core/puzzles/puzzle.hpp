// A position with one clearly best move, and what is known about it.
#pragma once

#include "core/text/message.hpp"

#include <cinque/position.hpp>

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

enum class PuzzleTheme : std::uint8_t {
    fours,        // Every move of the win makes a four.
    threes,       // The win needs an open three.
    quiet,        // The win starts with a move that makes neither.
    defence,      // One move holds, and all others lose by force.
    exactly_five, // A win or a defence that would be different if six in a row won.
    missed_win,   // From one of the user's own games. It may have several answers.
};

inline constexpr std::array shipped_themes{PuzzleTheme::fours, PuzzleTheme::threes,
                                           PuzzleTheme::quiet, PuzzleTheme::defence,
                                           PuzzleTheme::exactly_five};

// Easy, Medium, Hard, and Master 1 to 8.
inline constexpr std::size_t ladder_levels = 11;
using LevelSet = std::bitset<ladder_levels>;

struct Puzzle {
    Position position;
    PuzzleTheme theme = PuzzleTheme::missed_win;
    int moves = 0; // The winner's moves, the five included. 0 if the task is to defend.
    // Both sides' moves up to the five, or the one move that holds. A missed win may have none.
    std::vector<Point> solution{};
    LevelSet solved_by{};

    [[nodiscard]] bool is_defence() const { return moves == 0; }
    // How many levels of the ladder fail it.
    [[nodiscard]] std::size_t difficulty() const { return ladder_levels - solved_by.count(); }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

// Progress is stored under it, so it must never change.
using PuzzleId = std::string;

// The same for a position, its mirrors and its rotations.
PuzzleId puzzle_id(const Position& position);

// The rating of a person who solves it one time in two.
int puzzle_rating(const Puzzle& puzzle);

// "fours" or "exactly-five", as in flags and files.
std::string_view theme_id(PuzzleTheme theme);
std::optional<PuzzleTheme> parse_theme(std::string_view text);

} // namespace cinque
