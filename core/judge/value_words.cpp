#include "core/judge/value_words.hpp"

#include <cstdlib>

namespace cinque {

Message describe_value(Value value, Stone side) {
    if (value.proven != 0) {
        return plural_message("{1} can force a win within {0} move.",
                              "{1} can force a win within {0} moves.", std::abs(value.proven),
                              value.is_win() ? side : opponent(side));
    }
    const int blacks = side == Stone::black ? value.percent() : 100 - value.percent();
    return message("Estimate: {0} {1}%, {2} {3}%.", Stone::black, blacks, Stone::white,
                   100 - blacks);
}

Message describe_evaluation(const Evaluation& evaluation) {
    if (!evaluation.is_over) {
        return describe_value(evaluation.value, evaluation.side);
    }
    return evaluation.value.chance == 0 ? message("{0} won.", opponent(evaluation.side))
                                        : message("The game was a draw.");
}

} // namespace cinque
