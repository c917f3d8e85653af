#include "core/tuning/tuning.hpp"

#include "core/arena/forfeit_line.hpp"
#include "core/arena/jobs.hpp"
#include "core/arena/match_book.hpp"
#include "core/arena/play_game.hpp"
#include "core/game/notation.hpp"
#include "core/players/player_spec.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <utility>

namespace cinque {
namespace {

// The pairs of a round are all proposed from the same values, and learnt from in their order. So
// neither an interruption nor the number of jobs, up to half of this, changes the result.
constexpr std::int64_t least_round = 8;

TuningSetup checked_tuning(TuningSetup setup) {
    check_plan(setup.plan, 2);
    setup.player = pinned(std::move(setup.player));
    setup.plan.games += setup.plan.games % 2;
    setup.plan.limits = limits_or_default(setup.plan.limits, {&setup.player, 1});
    setup.player_settings.hang_limit = hang_limit_for(setup.plan.limits.nodes.value_or(0));
    return setup;
}

std::string limit_text(std::optional<std::int64_t> limit) {
    return limit ? std::to_string(*limit) : "none";
}

std::string limit_text(std::optional<Milliseconds> limit) {
    return limit ? std::to_string(limit->count()) : "none";
}

} // namespace

struct Tuning::PairResult {
    SpsaTrial trial;
    double lead = 0;
    std::vector<Message> forfeits{};
};

Tuning::Tuning(TuningSetup setup, ForfeitListener forfeited)
    : setup_(checked_tuning(std::move(setup))), forfeited_(std::move(forfeited)),
      pinned_({.players = {setup_.player}, .plan = setup_.plan}), book_(book_for(setup_.plan)),
      spsa_(setup_.options) {
    if (!setup_.folder) {
        return;
    }
    file_.emplace(*setup_.folder, terms(), setup_.options);
    if (std::optional<TuningProgress> progress = file_->load()) {
        spsa_.restore(std::move(progress->spsa));
        forfeits_ = progress->forfeits;
    }
}

TuningTerms Tuning::terms() const {
    const MatchPlan& plan = setup_.plan;
    const Entrant& player = pinned_.entrants().front();
    std::vector<std::string> ranges;
    ranges.reserve(setup_.options.size());
    for (const VariedOption& option : setup_.options) {
        ranges.push_back(option.id + '=' + std::to_string(option.minimum) + ".." +
                         std::to_string(option.maximum));
    }
    return {{"build", player.file_hash},
            {"player", player.id + format_assignments(player.options)},
            {"vary", join(ranges, ",")},
            {"size", std::to_string(plan.size)},
            {"rule", std::string(rule_id(plan.rule))},
            {"move-time", limit_text(plan.limits.move_time)},
            {"game-time", limit_text(plan.limits.time_left)},
            {"increment", std::to_string(plan.limits.increment.count())},
            {"nodes", limit_text(plan.limits.nodes)},
            {"memory", limit_text(plan.limits.memory_bytes)},
            {"seed", std::to_string(plan.seed)},
            {"openings", book_fingerprint(book_)}};
}

void Tuning::run() {
    using Clock = std::chrono::steady_clock;
    Clock::time_point saved_at;
    try {
        while (2 * spsa_.state().trials < setup_.plan.games && !control_.is_stopped()) {
            play_round();
            if (Clock::now() - saved_at >= std::chrono::seconds(1)) {
                save();
                saved_at = Clock::now();
            }
        }
    } catch (const Error&) {
        save();
        throw;
    }
    save();
}

TuningResult Tuning::result() const {
    const std::lock_guard lock(mutex_);
    return {2 * spsa_.state().trials, setup_.plan.games, forfeits_, spsa_.estimate()};
}

void Tuning::play_round() {
    const std::int64_t first = spsa_.state().trials;
    const std::int64_t count = std::min(std::max<std::int64_t>(least_round, 2LL * setup_.jobs),
                                        setup_.plan.games / 2 - first);
    std::vector<PairResult> pairs(static_cast<std::size_t>(count));
    std::atomic<std::size_t> next = 0;
    run_jobs(setup_.jobs, control_, [&](int) {
        for (std::size_t index = next++; index < pairs.size() && !control_.is_stopped();
             index = next++) {
            pairs[index] = play_pair(first + static_cast<std::int64_t>(index));
        }
    });
    if (control_.is_stopped()) {
        return;
    }
    pinned_.check_scripts(); // Each pair starts its players anew, from the script as it is then.
    if (std::ranges::all_of(pairs,
                            [](const PairResult& pair) { return pair.forfeits.size() == 2; }) &&
        // A short last round may be lost by chance, so it counts only if all before it were too.
        (count >= least_round || forfeits_ == 2 * first)) {
        throw Error(message("Every game is forfeited, so there is nothing to learn from. {0}",
                            pairs.front().forfeits.front()));
    }
    const std::lock_guard lock(mutex_);
    for (const PairResult& pair : pairs) {
        spsa_.learn(pair.trial, pair.lead);
        forfeits_ += std::ssize(pair.forfeits);
    }
}

Tuning::PairResult Tuning::play_pair(std::int64_t number) {
    const MatchPlan& plan = setup_.plan;
    const std::uint64_t seed = derive_seed(plan.seed, static_cast<std::uint64_t>(number));
    PairResult pair{spsa_.propose(seed)};
    const PlayerChoice plus_choice = player_with(pair.trial.plus);
    const PlayerChoice minus_choice = player_with(pair.trial.minus);
    const std::unique_ptr<Player> plus = make_player(plus_choice, setup_.player_settings);
    const std::unique_ptr<Player> minus = make_player(minus_choice, setup_.player_settings);
    const Opening& opening = book_[static_cast<std::size_t>(number) % book_.size()];
    for (const Stone side : {Stone::black, Stone::white}) { // That of `plus`.
        Game game = replay(opening, plan.size, plan.rule);
        const GameSides sides{{side == Stone::black ? *plus : *minus, plan.limits},
                              {side == Stone::black ? *minus : *plus, plan.limits},
                              derive_seed(seed, static_cast<std::uint64_t>(side))};
        const std::optional<Forfeit> forfeit = play_game(game, sides, control_).forfeit;
        const Stone won = forfeit ? opponent(game.to_move()) : winner(game.result());
        if (won != Stone::none) {
            pair.lead += won == side ? 0.5 : -0.5;
        }
        if (!forfeit) {
            continue;
        }
        const Fault& fault = forfeit->fault;
        if (fault.is_hosts || fault.kind == FaultKind::unsupported) {
            throw Error(fault.reason);
        }
        pair.forfeits.push_back(fault.reason);
        if (forfeited_) {
            const std::string command =
                forfeit_line(won == side ? minus_choice : plus_choice, *forfeit, opening.size(),
                             setup_.player_settings, &control_.signal());
            const std::lock_guard lock(mutex_);
            forfeited_(fault.reason, command);
        }
    }
    return pair;
}

PlayerChoice Tuning::player_with(const std::vector<std::int64_t>& values) const {
    PlayerChoice player = setup_.player;
    for (std::size_t index = 0; index < values.size(); ++index) {
        player.options[setup_.options[index].id] = std::to_string(values[index]);
    }
    return player;
}

void Tuning::save() const {
    if (file_) {
        file_->save({spsa_.state(), forfeits_});
    }
}

} // namespace cinque
