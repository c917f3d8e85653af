// Master plays itself, to have games to learn from.
#pragma once

#include "core/arena/terms.hpp"
#include "plugins/master/network/weights.hpp"
#include "plugins/master/train/game_log.hpp"

#include <cinque/random.hpp>

#include <cstdint>

namespace cinque::master {

// A few stones at random, anywhere on the board, in a position that `weights` find about even.
Position even_opening(const Weights& weights, int size, Rule rule, Random& random);

// It ends at a win by fours or a full board. Most games that grow long and dull are cut off.
LoggedGame play_self(const Weights& weights, std::int64_t nodes, std::uint64_t seed);

struct SelfPlayPlan {
    std::int64_t games = 1000; // In all shards together.
    std::int64_t nodes = 2000; // For each move.
    std::uint64_t seed = 1;
    Shard shard{};
};

// Adds the games that `file` still lacks. Throws an Error if it holds games of another plan, though
// the number of games may differ.
void run_self_play(const Weights& weights, const SelfPlayPlan& plan, const Path& file);

} // namespace cinque::master
