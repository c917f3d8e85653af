#include "core/suites/marking.hpp"

#include "core/arena/jobs.hpp"
#include "core/judge/mistake.hpp"
#include "core/players/ask.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

namespace cinque {
namespace {

// Estimates of two good moves differ by this much from one search to the next.
constexpr double equal_chance_margin = 0.05;

bool is_as_good(Value tried, Value best) {
    if (best.is_win() || tried.is_win()) {
        return tried.is_win();
    }
    if (best.is_loss() || tried.is_loss()) {
        return best.is_loss() && !is_better(best, tried);
    }
    return tried.chance >= best.chance - equal_chance_margin;
}

} // namespace

bool is_right_answer(Judge& judge, const TestPosition& test, Point move, const StopSignal* stop) {
    if (std::ranges::find(test.best, move) != test.best.end()) {
        return true;
    }
    if (move == test.avoid) {
        return false;
    }
    const auto value_of_point = [&](Point point) {
        return judge.evaluate_move(test.position, point, {}, stop).value;
    };
    const Value tried = value_of_point(move);
    if (tried.is_win()) {
        return true;
    }
    if (!test.best.empty() && tried.is_loss()) {
        return is_as_good(tried, value_of_point(test.best.front()));
    }
    const Evaluation before = judge.evaluate(test.position, {}, stop);
    if (test.avoid) {
        return mends_mistake(before, value_of_point(*test.avoid), tried);
    }
    // Both after the move, so that the two searches are equally deep.
    const Candidate* const found = before.best();
    if (test.best.empty() && found == nullptr) {
        return is_as_good(tried, before.value);
    }
    const Value best = value_of_point(test.best.empty() ? found->move() : test.best.front());
    return is_as_good(tried, before.value.is_win() ? before.value : best);
}

void run_suite(const Suite& suite, const SuiteSetup& setup, MatchControl& control,
               const std::function<void(std::size_t, MarkedAnswer)>& marked) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    run_jobs(setup.jobs, control, [&](int) {
        const std::unique_ptr<Player> player = make_player(setup.player, setup.player_settings);
        for (std::size_t index = next++; index < suite.size(); index = next++) {
            const TestPosition& test = suite[index];
            player->new_game();
            const Reply reply =
                ask(*player, {test.position, setup.limits, setup.seed}, {&control.signal()});
            const Fault* const fault = reply.fault();
            Judge judge; // One for each position, so that no mark depends on the order.
            const bool is_right = fault == nullptr && !control.is_stopped() &&
                                  is_right_answer(judge, test, reply.point(), &control.signal());
            if (control.is_stopped()) {
                return;
            }
            if (fault != nullptr && (fault->is_hosts || fault->kind == FaultKind::start)) {
                throw Error(fault->reason);
            }
            const std::lock_guard lock(mutex);
            marked(index, {reply.answer, is_right});
        }
    });
}

} // namespace cinque
