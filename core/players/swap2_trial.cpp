#include "core/players/swap2_trial.hpp"

#include "core/game/swap2.hpp"
#include "core/players/ask_opening.hpp"

#include <utility>

namespace cinque {

using protocol::Swap2Dialect;

Swap2Trial run_swap2_trial(const std::string& name, const Request& request,
                           const Swap2Question& ask_engine) {
    constexpr Milliseconds thinking_time{100};
    Request trial{Position(request.position.size(), request.position.rule()),
                  {.move_time = thinking_time},
                  request.seed};
    const Swap2Answer opening = ask_engine(trial, Swap2Dialect::plain);
    if (const auto* const fault = std::get_if<Fault>(&opening)) {
        return {.failure = *fault, .is_conclusive = fault->kind != FaultKind::start};
    }
    if (const std::size_t count = std::get<std::vector<Point>>(opening).size();
        std::cmp_not_equal(count, Swap2().stones_due())) {
        return {.failure = wrong_point_count(name, count, trial.position), .is_conclusive = true};
    }

    for (const Point step : {Point{0, 0}, Point{1, 0}, Point{-1, 2}}) {
        trial.position.play(trial.position.board().centre() + step);
    }
    Swap2Trial failed{.is_conclusive = true};
    for (const Swap2Dialect dialect : {Swap2Dialect::plain, Swap2Dialect::coloured}) {
        const Swap2Answer answer = ask_engine(trial, dialect);
        const auto* const fault = std::get_if<Fault>(&answer);
        if (fault == nullptr) {
            return {.dialect = dialect, .is_conclusive = true};
        }
        // It has shown that it knows the command, so a crash may not come again.
        if (fault->kind == FaultKind::crash || fault->kind == FaultKind::start) {
            failed = {.failure = *fault};
        } else if (!failed.failure) {
            failed.failure = *fault;
        }
    }
    return failed;
}

} // namespace cinque
