// The margins and limits of the search. Depths are in plies, margins in Score, and ratings in the
// policy's natural logarithms. Test a change with an SPRT.
#pragma once

namespace cinque::master::tuning {

// The depth that a move uses up. Any other move uses 1, and the block of a four uses none.
inline constexpr float cost_of_four = 0.8F;
inline constexpr float cost_of_answering_three = 0.6F;

// A node is left unsearched if its estimate is this far above the window, or this far below.
inline constexpr float futility_margin = 30.0F;
inline constexpr float futility_margin_per_depth = 70.0F;
inline constexpr float razor_margin = 120.0F;
inline constexpr float razor_margin_per_depth = 140.0F;

// A node that the hash table has no move for is searched this much less deeply.
inline constexpr float reduction_without_hash_move = 0.5F;
inline constexpr float depth_that_needs_hash_move = 3.0F;

// What earlier cut-offs add to a move's rating.
inline constexpr float killer_bonus = 0.8F;
inline constexpr float history_bonus = 1.0F;
inline constexpr float history_step_per_depth = 0.03F;
inline constexpr float largest_history_step = 0.5F;

// The moves that are left are dropped after so many, or this far below the best rating.
inline constexpr float move_limit = 2.5F;
inline constexpr float move_limit_per_depth = 2.0F;
inline constexpr float gap_limit = 2.0F;
inline constexpr float gap_limit_per_depth = 0.55F;
// Both limits are this many times wider on the best line, and while every move has lost.
inline constexpr float leniency_on_best_line = 1.5F;
inline constexpr float leniency_while_lost = 2.2F;

// Late moves are searched less deeply, and again in full if they then look good.
inline constexpr float reduction_per_gap = 0.45F;
inline constexpr float reduction_per_lateness = 0.16F;
inline constexpr float reduction_at_cut_node = 0.5F;
inline constexpr float relief_on_best_line = 0.5F;
inline constexpr float relief_for_threat = 0.2F;
inline constexpr float least_reduction = 0.3F;

// The first window around the last iteration's score.
inline constexpr float aspiration_margin = 40.0F;
inline constexpr int first_depth_with_aspiration = 3;

// With one sensible move, no iteration starts after this share of the usual time. That is enough
// to report a proof, and keeps nobody waiting.
inline constexpr double time_for_forced_move = 0.1;

// The seed moves each estimate by up to this much, so that games differ.
inline constexpr int noise = 3;

// Before the search, the solver gets one in so many of the nodes, and at most this many.
inline constexpr int solver_share = 30;
inline constexpr int most_solver_nodes = 100'000;
// At a node, a crowded board can have more sequences of fours than the node is worth.
inline constexpr int most_quick_nodes = 120;

} // namespace cinque::master::tuning
