#include "core/judge/mistake.hpp"

namespace cinque {

std::optional<MistakeKind> find_mistake(const Evaluation& before, Value played) {
    if (before.best() == nullptr) {
        return std::nullopt;
    }
    const Value best = before.best()->value;
    if (played.is_loss() && !best.is_win()) {
        return best.chance >= hopeless_chance ? std::optional(MistakeKind::allowed_win)
                                              : std::nullopt;
    }
    if (best.chance - played.chance < large_drop) {
        return std::nullopt;
    }
    return best.is_win() && played.chance <= chance_that_may_win ? MistakeKind::missed_win
                                                                 : MistakeKind::lost_chance;
}

bool mends_mistake(const Evaluation& before, Value played, Value tried) {
    if (tried.is_loss() || find_mistake(before, tried)) {
        return false;
    }
    const double best = before.best() != nullptr ? before.best()->value.chance : tried.chance;
    return tried.chance > played.chance && tried.chance - played.chance >= best - tried.chance;
}

} // namespace cinque
