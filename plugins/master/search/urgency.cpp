#include "plugins/master/search/urgency.hpp"

#include <algorithm>
#include <cmath>

namespace cinque::master {
namespace {

constexpr double urgency_per_change = 1.2;
// The fall is in the chance of winning.
constexpr double urgency_per_fall = 6;
constexpr double largest_fall = 0.15;
// However lopsided the game looks, it still has to be won or saved.
constexpr double least_doubt = 0.3;

} // namespace

void Urgency::note(Cell best_move, Score score) {
    const bool is_first = best_move_ == no_cell;
    const double chance = win_probability(score);
    changes_ = changes_ / 2 + (is_first || best_move == best_move_ ? 0 : 1);
    earlier_chance_ = is_first ? chance : (earlier_chance_ + chance_) / 2;
    best_move_ = best_move;
    chance_ = chance;
}

double Urgency::factor() const {
    const double fall = std::clamp(earlier_chance_ - chance_, 0.0, largest_fall);
    const double doubt = std::max(std::sqrt(4 * chance_ * (1 - chance_)), least_doubt);
    return (1 + urgency_per_change * changes_ + urgency_per_fall * fall) * doubt;
}

} // namespace cinque::master
