#include "core/players/ask_opening.hpp"
#include "core/players/check/checks.hpp"
#include "core/players/check/positions.hpp"
#include "core/players/process_player.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <future>

namespace cinque {
namespace {

Position trial_position(const CheckContext& context, int number) {
    const Position& board = context.usual_board();
    return random_opening(board.size(), board.rule(), 1 + number % 4,
                          derive_seed(context.seed, static_cast<std::uint64_t>(number)));
}

// Bounded by work. The time is there to catch a hang.
Limits counted_limits(const CheckContext& context) {
    return {.move_time = context.settings.time_margin * 4, .nodes = 500};
}

// Nothing if the clock may have cut in, after which no answer needs to repeat.
std::optional<std::vector<Point>> counted_answers(CheckContext& context) {
    const std::unique_ptr<Player> player = context.player_with_long_margin();
    const Limits limits = counted_limits(context);
    std::vector<Point> answers;
    for (int number = 0; number < 8; ++number) {
        const Reply reply = context.require_move(*player, trial_position(context, number), limits);
        if (context.choice.info.uses_clock && reply.elapsed > *limits.move_time / 4) {
            return std::nullopt;
        }
        answers.push_back(reply.point());
    }
    return answers;
}

void demand_same_answers(CheckContext& context, Player& player, const std::vector<Point>& answers,
                         const Message& advice) {
    int number = 0;
    for (const Point expected : answers) {
        const Position position = trial_position(context, number++);
        const Point point = context.require_move(player, position, counted_limits(context)).point();
        if (point != expected) {
            throw CheckFailure{message("{0} answered the same request with {1} and then with {2}.",
                                       player.info().name, expected, point),
                               advice};
        }
    }
}

CheckVerdict undeclared() {
    return {CheckOutcome::skipped, message("It does not declare this.")};
}

OpeningDecision require_decision(CheckContext& context, Player& player, const Position& position,
                                 const Limits& limits) {
    const Request request{position, limits, context.seed};
    context.last_request = request;
    context.last_was_swap2 = true;
    const OpeningReply reply = ask_opening(player, request);
    const Fault* const fault = reply.fault();
    if (fault != nullptr && fault->kind == FaultKind::illegal_move) {
        throw CheckFailure{fault->reason,
                           message("Answer the empty board with three free points, three stones "
                                   "with none to two, and five stones with none or one.")};
    }
    if (fault != nullptr) {
        context.fail(*fault);
    }
    return reply.decision();
}

// An engine need not know the command, but must survive it.
CheckVerdict verdict_on_trial(CheckContext& context, const Fault& failure) {
    if (failure.kind != FaultKind::crash && failure.kind != FaultKind::start) {
        return {CheckOutcome::skipped, failure.reason};
    }
    context.last_request = Request{context.usual_board(), brief_limits, context.seed};
    context.last_was_swap2 = true;
    if (failure.kind == FaultKind::start) {
        context.fail(failure);
    }
    throw CheckFailure{failure.reason,
                       message("Answer SWAP2BOARD with a decision, or else with UNKNOWN.")};
}

} // namespace

CheckVerdict check_swap2(CheckContext& context) {
    const std::unique_ptr<Player> player = context.player_with_long_margin();
    if (!player->decides_swap2({context.usual_board()}, {})) {
        const auto* const child = dynamic_cast<const ProcessPlayer*>(player.get());
        const std::optional<Fault> failure =
            child != nullptr ? child->swap2_trial().failure : std::nullopt;
        return failure ? verdict_on_trial(context, *failure) : undeclared();
    }
    for (const Position& board : context.boards) {
        for (const int stones : {0, 3, 5}) {
            player->new_game();
            Position position = random_opening(board.size(), board.rule(), stones, context.seed);
            const OpeningDecision decision =
                require_decision(context, *player, position, brief_limits);
            for (const Point stone : decision.stones) {
                position.play(stone);
            }
            // The other side replies, and the same instance must go on with the game.
            position.play(position.board().free_points().front());
            context.require_move(*player, position, brief_limits);
        }
    }
    return {};
}

CheckVerdict check_excluded(CheckContext& context) {
    if (!context.choice.info.heeds_excluded) {
        return undeclared();
    }
    const std::unique_ptr<Player> player = context.player_with_long_margin();
    const Position& board = context.usual_board();
    context.last_was_swap2 = false;
    for (const Position& position :
         {trial_position(context, 3), nearly_full_position(board.size(), board.rule(), 4)}) {
        Request request{position, brief_limits, context.seed};
        const std::size_t answers = std::min<std::size_t>(position.board().free_points().size(), 4);
        while (request.excluded.size() < answers) {
            context.last_request = request;
            const Reply reply = ask(*player, request);
            if (const Fault* fault = reply.fault()) {
                context.fail(*fault);
            }
            request.excluded.push_back(reply.point());
        }
    }
    return {};
}

CheckVerdict check_clock(CheckContext& context) {
    if (!context.choice.info.uses_clock) {
        return undeclared();
    }
    // A plugin that needs most of the margin here will forfeit on a busy machine. An engine may
    // need it for its first move.
    const bool is_engine = context.choice.origin == Origin::engine;
    const auto player = context.player(context.settings.time_margin / (is_engine ? 1 : 2));
    int number = 0;
    for (const Limits& limits : {
             Limits{.move_time = Milliseconds(300)},
             Limits{.move_time = Milliseconds(0)},
             Limits{.time_left = Milliseconds(300)},
             Limits{.move_time = Milliseconds(60'000), .time_left = Milliseconds(200)},
         }) {
        context.require_move(*player, trial_position(context, ++number), limits);
    }
    const Position& board = context.usual_board();
    if (player->decides_swap2({board}, {})) {
        player->new_game();
        require_decision(context, *player, board, {.move_time = Milliseconds(300)});
        player->new_game();
        require_decision(context, *player,
                         random_opening(board.size(), board.rule(), 3, context.seed),
                         {.time_left = Milliseconds(300)});
    }
    return {};
}

CheckVerdict check_cancellation(CheckContext& context) {
    if (!context.choice.info.uses_clock || context.choice.origin == Origin::engine) {
        return undeclared();
    }
    const Milliseconds margin = context.settings.time_margin;
    const std::unique_ptr<Player> player = context.player_with_long_margin();
    const Position position = trial_position(context, 3);
    context.require_move(*player, position, brief_limits); // So that it has started.
    for (const Milliseconds delay : {Milliseconds(0), Milliseconds(100)}) {
        StopSignal stop;
        std::future<Reply> reply = std::async(std::launch::async, [&] {
            return context.try_move(*player, position, {.move_time = margin * 20}, {&stop});
        });
        reply.wait_for(delay);
        stop.move_now();
        if (reply.wait_for(margin) != std::future_status::ready) {
            stop.abandon();
            throw CheckFailure{message("{0} was still thinking {1} ms after it was told to stop.",
                                       player->info().name, margin.count()),
                               message("Ask should_stop every few milliseconds, and return the "
                                       "best move so far when it says so.")};
        }
        if (const Reply stopped = reply.get(); stopped.fault() != nullptr) {
            throw CheckFailure{stopped.fault()->reason,
                               message("Have a legal move ready from the start of the search.")};
        }
    }
    return {};
}

CheckVerdict check_repeatability(CheckContext& context) {
    if (!context.choice.info.repeatable) {
        return undeclared();
    }
    const std::optional<std::vector<Point>> answers = counted_answers(context);
    if (!answers) {
        return {CheckOutcome::skipped,
                message("It does not keep to a limit of nodes, so the clock decides its moves.")};
    }
    const Message advice = message("Take all chance from the request's seed and keep nothing from "
                                   "game to game, or do not declare the player repeatable.");
    const std::unique_ptr<Player> player = context.player_with_long_margin();
    for (int game = 0; game < 2; ++game) {
        player->new_game();
        demand_same_answers(context, *player, *answers, advice);
    }
    return {};
}

CheckVerdict check_two_instances(CheckContext& context) {
    const auto answers = context.choice.info.repeatable ? counted_answers(context) : std::nullopt;
    const std::unique_ptr<Player> twins = context.twinned_player();
    const Message advice = message("Keep all that changes in the instance: no global or static "
                                   "variables, and no files with fixed names.");
    try {
        if (answers) {
            demand_same_answers(context, *twins, *answers, advice);
        }
        for (int number = 0; number < 8; ++number) {
            context.require_move(*twins, trial_position(context, number), brief_limits);
        }
    } catch (const CheckFailure& failure) {
        throw CheckFailure{failure.what, advice};
    }
    return {};
}

} // namespace cinque
