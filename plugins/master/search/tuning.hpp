// The margins and limits of the search. Depths are in plies, margins in Score, and ratings in the
// policy's natural logarithms. docs/master.md says how to tune them, and how to test a change.
#pragma once

namespace cinque::master {

struct Tuning {
    // The depth that a move uses up. Any other move uses 1, and the block of a four uses none.
    float cost_of_four = 0.78F;
    float cost_of_four_under_three = 0.71F;
    float cost_of_three = 0.8F;
    float cost_of_answering_three = 0.3F;
    // A three is still answered this far beyond the horizon.
    float overrun_under_three = 0.35F;

    // A node is left unsearched if its estimate is this far above the window, or this far below.
    float futility_margin = 55.0F;
    float futility_margin_per_depth = 85.0F;
    float razor_margin = 85.0F;
    float razor_margin_per_depth = 150.0F;
    // Nearer than that, it loses this much depth for each 100 above the window, or below.
    float reduction_above_window = 0.1F;
    float reduction_below_window = 0.25F;

    // A node that the hash table has no move for is searched this much less deeply.
    float reduction_without_hash_move = 0.81F;
    float depth_that_needs_hash_move = 3.0F;

    // A hash move is singular if all others fall this far short of it, and is then searched deeper.
    float least_singular_depth = 4.0F;
    float singular_margin = 136.0F;
    float singular_extension = 0.72F;

    // What earlier cut-offs add to a move's rating.
    float killer_bonus = 0.7F;
    float counter_move_bonus = 0.17F;
    float follow_up_bonus = 0.63F;
    float history_bonus = 1.99F;
    float history_step_per_depth = 0.03F;

    // The moves that are left are dropped after so many, or this far below the best rating.
    float move_limit = 2.5F;
    float move_limit_per_depth = 1.19F;
    float gap_limit = 1.8F;
    float gap_limit_per_depth = 0.85F;
    // Both limits are this many times wider on the best line, and while every move has lost.
    float leniency_on_best_line = 2.6F;
    float leniency_while_lost = 3.0F;

    // Late moves are searched less deeply, and again in full if they then look good.
    float reduction_per_gap = 0.52F;
    float reduction_per_gap_of_threat = 0.31F; // Instead, for a four or a three.
    float reduction_per_lateness = 0.11F;
    float reduction_at_cut_node = 1.35F;
    float reduction_for_four = -0.32F;
    float relief_on_best_line = 0.47F;
    float relief_for_three = 0.51F;
    float relief_under_three = 0.4F;

    // The solver gets this share of the nodes that were spent below a node of the best line.
    float solver_share_on_best_line = 0.03F;

    // The first window around the last iteration's score.
    float aspiration_margin = 20.0F;
};

} // namespace cinque::master
