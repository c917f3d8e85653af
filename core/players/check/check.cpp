#include "core/players/check/check.hpp"

#include "core/players/check/checks.hpp"

namespace cinque {
namespace {

struct NamedCheck {
    const char* id;
    Message title;
    CheckVerdict (*run)(CheckContext&);
};

CheckResult run_check(const NamedCheck& check, CheckContext& context) {
    context.log.clear();
    try {
        const CheckVerdict verdict = check.run(context);
        return {check.id, check.title, verdict.outcome, verdict.note};
    } catch (const CheckFailure& failure) {
        return {check.id,       check.title,          CheckOutcome::failed, failure.what,
                failure.advice, context.last_request, context.log.text(),   context.last_was_swap2};
    }
}

} // namespace

void check_player(const PlayerChoice& choice, const PlayerSettings& settings, std::uint64_t seed,
                  const std::function<void(const CheckResult&)>& done) {
    CheckContext context{choice, settings, seed};
    const CheckResult first =
        run_check({"first-move", message("A first move"), check_first_move}, context);
    done(first);
    for (const NamedCheck& check : std::initializer_list<NamedCheck>{
             {"boards", message("Legal moves on each size and rule"), check_boards},
             {"full-boards", message("Nearly full boards"), check_full_boards},
             {"game", message("A game, with Undo"), check_game},
             {"swap2", message("Swap2 decisions"), check_swap2},
             {"excluded", message("Excluded points"), check_excluded},
             {"clock", message("The clock"), check_clock},
             {"cancellation", message("Cancellation"), check_cancellation},
             {"repeatability", message("Repeatability under one seed"), check_repeatability},
             {"two-instances", message("Two instances at once"), check_two_instances},
         }) {
        done(first.outcome == CheckOutcome::failed
                 ? CheckResult{check.id, check.title, CheckOutcome::skipped,
                               message("It needs a first move.")}
                 : run_check(check, context));
    }
}

} // namespace cinque
