// The positions of self-play games, each with what the network should say about it.
#pragma once

#include "plugins/master/board/pattern_board.hpp"
#include "plugins/master/train/game_log.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace cinque::master {

struct Sample {
    std::shared_ptr<const std::vector<Cell>> game; // Its moves, Black first.
    std::uint16_t stone_count = 0;
    std::uint8_t size = 0;
    Rule rule = Rule::freestyle;
    float win_probability = 0; // For the mover.
    Cell best = no_cell;       // no_cell if the position teaches nothing about moves.
};

// Leaves out the positions that the search never asks the network about.
void add_samples(const LoggedGame& game, std::vector<Sample>& samples);

} // namespace cinque::master
