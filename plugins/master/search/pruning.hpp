// How much depth a move or a node deserves, if any.
#pragma once

#include "plugins/master/board/moves.hpp"
#include "plugins/master/search/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace cinque::master {

struct MoveKind {
    bool is_four = false;
    bool is_three = false;
    bool is_under_three = false;
};

inline MoveKind kind_of(const PatternBoard& board, Cell move) {
    const Threat threat = board.threat(board.mover(), move);
    return {.is_four = threat >= Threat::lone_four,
            .is_three = threat == Threat::open_three || threat == Threat::double_three,
            .is_under_three = pressure_on(board) == Pressure::three};
}

inline float cost_of(MoveKind kind, const Tuning& tuning) {
    if (kind.is_under_three) {
        return kind.is_four ? tuning.cost_of_four_under_three : tuning.cost_of_answering_three;
    }
    if (kind.is_four) {
        return tuning.cost_of_four;
    }
    return kind.is_three ? tuning.cost_of_three : 1;
}

// The depth at which the search stops. So a node that is searched may have a depth below 0.
inline float horizon_of(const PatternBoard& board, const Tuning& tuning) {
    return pressure_on(board) == Pressure::three ? -tuning.overrun_under_three : 0;
}

// Late-move reduction. `gap` is how far the move's rating is below the best.
inline float reduction_of(MoveKind kind, float gap, int moves_before, float depth,
                          const Tuning& tuning) {
    const float per_gap = kind.is_four || kind.is_three ? tuning.reduction_per_gap_of_threat
                                                        : tuning.reduction_per_gap;
    return per_gap * gap +
           tuning.reduction_per_lateness * std::sqrt(depth * static_cast<float>(moves_before)) +
           (kind.is_four ? tuning.reduction_for_four : 0) -
           (kind.is_three ? tuning.relief_for_three : 0) -
           (kind.is_under_three ? tuning.relief_under_three : 0);
}

// Move-count pruning, and its like for the policy.
inline bool is_too_late(float gap, int moves_before, float depth, float leniency,
                        const Tuning& tuning) {
    depth = std::max(depth, 0.0F);
    return static_cast<float>(moves_before) >
               leniency * (tuning.move_limit + tuning.move_limit_per_depth * depth) ||
           gap > leniency * (tuning.gap_limit + tuning.gap_limit_per_depth * depth);
}

// Futility pruning and razoring. `lead` is how far the node's likely score is above the window.
inline bool is_far_from_window(int lead, float depth, const Tuning& tuning) {
    depth = std::max(depth, 0.0F);
    const auto distance = static_cast<float>(std::abs(lead));
    return lead > 0 ? distance >= tuning.futility_margin + tuning.futility_margin_per_depth * depth
                    : distance > tuning.razor_margin + tuning.razor_margin_per_depth * depth;
}

inline float reduction_for_lead(int lead, const Tuning& tuning) {
    return static_cast<float>(std::abs(lead)) / 100 *
           (lead > 0 ? tuning.reduction_above_window : tuning.reduction_below_window);
}

} // namespace cinque::master
