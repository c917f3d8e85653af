// Makes puzzles out of games between two players.
#pragma once

#include "core/coach/puzzle.hpp"
#include "core/game/game.hpp"
#include "core/players/player.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace cinque {

struct PuzzleOrder {
    std::size_t count = 240;
    int longest = 9; // The grades run from 2 to this, in equal shares.
    int size = default_board_size;
    std::uint64_t seed = 0;
};

// One game from three random stones near the centre. Throws an Error if a player fails.
Game play_from_random_opening(Player& black, Player& white, int size, Rule rule,
                              std::uint64_t seed);

// Black is to play in each, and has no shorter win by threats. A game gives at most one, and the
// rules take turns. Easiest first. Throws an Error if the games stop giving what is still wanted.
std::vector<Puzzle> make_puzzles(Player& black, Player& white, const PuzzleOrder& order,
                                 const std::function<void(std::size_t made)>& progress = {});

} // namespace cinque
