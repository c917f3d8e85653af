// What a position is worth to the side to move: an estimate, or a proven result with its distance.
#pragma once

#include <algorithm>
#include <cmath>

namespace cinque::master {

using Score = int;

// An estimate is the log-odds of winning, times this.
inline constexpr float score_scale = 200;
inline constexpr Score best_estimate = 2000;
inline constexpr Score beyond_all_scores = 30'000;

// A ply is one move of either side.
inline constexpr int deepest_ply = 100;

// The five is the last ply.
constexpr Score win_in(int plies) {
    return beyond_all_scores - plies;
}

constexpr Score loss_in(int plies) {
    return -win_in(plies);
}

constexpr bool is_win(Score score) {
    return score > best_estimate;
}

constexpr bool is_loss(Score score) {
    return score < -best_estimate;
}

constexpr bool is_proven(Score score) {
    return is_win(score) || is_loss(score);
}

// A proof counts its plies from its own position, so it grows by one on its way to the parent.
constexpr Score for_parent(Score score) {
    return -score + (is_win(score) ? 1 : 0) - (is_loss(score) ? 1 : 0);
}

// As in Report::proven: N wins in N own moves, and -N loses in N.
constexpr int proven_moves(Score score) {
    if (!is_proven(score)) {
        return 0;
    }
    return is_win(score) ? (beyond_all_scores - score + 1) / 2 : -(beyond_all_scores + score) / 2;
}

inline double win_probability(Score score) {
    if (is_proven(score)) {
        return is_win(score) ? 1 : 0;
    }
    return 1 / (1 + std::exp(-score / static_cast<double>(score_scale)));
}

} // namespace cinque::master
