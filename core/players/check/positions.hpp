// The positions with which a player is tested. Nobody has won in any of them.
#pragma once

#include <cinque/position.hpp>

#include <cstdint>

namespace cinque {

// `stones` random moves near the centre; at most 8.
Position random_opening(int size, Rule rule, int stones, std::uint64_t seed);

// A stone in three corners, where a search is likeliest to step off the board.
Position corner_position(int size, Rule rule);

// A game that is heading for a draw, with about `free_points` left.
Position nearly_full_position(int size, Rule rule, int free_points);

// Stones that no game could have placed: White has the only ones, and is to move.
Position set_up_position(int size, Rule rule);

} // namespace cinque
