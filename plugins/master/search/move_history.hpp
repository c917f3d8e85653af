// Which moves have caused cut-offs elsewhere in this search, and so deserve an earlier look.
#pragma once

#include "plugins/master/network/evaluator.hpp"
#include "plugins/master/search/score.hpp"
#include "plugins/master/search/tuning.hpp"

#include <array>
#include <cstddef>
#include <span>

namespace cinque::master {

class MoveHistory {
public:
    // `tuning` must outlive it.
    explicit MoveHistory(const Tuning& tuning);

    // On `board`, `best` caused a cut-off after the moves in `failed` had not.
    void learn(const PatternBoard& board, std::size_t ply, float depth, Cell best,
               std::span<const Cell> failed);

    void add_bonuses(const PatternBoard& board, std::size_t ply, std::span<RatedMove> moves) const;

private:
    struct OfSide {
        std::array<float, cell_count> scores{};     // From -1 to 1.
        std::array<Cell, cell_count> counter_moves; // By the opponent's last move.
        std::array<Cell, cell_count> follow_ups;    // By the side's own last move.
    };

    const Tuning& tuning_;
    std::array<OfSide, 2> sides_;
    std::array<Cell, deepest_ply + 1> killers_; // What last refuted a sibling.
};

} // namespace cinque::master
