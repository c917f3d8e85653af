#include "core/arena/match.hpp"

#include "core/arena/jobs.hpp"
#include "core/game/notation.hpp"
#include "core/players/move_line.hpp"
#include "core/text/error.hpp"

#include <utility>

namespace cinque {
namespace {

// Whoever ends a whole family of processes, as a shutdown or a cluster's scheduler does, may reach
// a player before us. That must not count as its crash.
constexpr Milliseconds wait_after_crash{150};

// A timed game that stood still for longer is played again, even if nobody overstepped.
constexpr Milliseconds longest_harmless_sleep{1000};

MatchSetup checked_setup(MatchSetup setup) {
    check_plan(setup.plan, setup.players.size());
    setup.plan.limits = limits_or_default(setup.plan.limits, setup.players);
    return setup;
}

Book book_for(const MatchPlan& plan) {
    if (plan.openings == no_openings) {
        return {Opening()};
    }
    return plan.openings == default_openings
               ? default_book(plan.size, plan.rule, plan.seed)
               : read_book(to_path(plan.openings), plan.size, plan.rule);
}

std::string book_fingerprint(const Book& book) {
    std::string text;
    for (const Opening& opening : book) {
        text += format_points(opening) + '\n';
    }
    return fingerprint(text);
}

} // namespace

Match::Match(MatchSetup setup, MatchListener listener)
    : setup_(checked_setup(std::move(setup))), listener_(std::move(listener)), lineup_(setup_),
      book_(book_for(setup_.plan)), terms_{lineup_.entrants(), setup_.plan, book_fingerprint(book_),
                                           setup_.player_settings.time_margin},
      schedule_(terms_), scoreboard_(terms_, listener_.counted) {
    if (setup_.folder) {
        folder_.emplace(*setup_.folder, terms_, scoreboard_);
    }
}

void Match::run() {
    const auto sync = [this] {
        if (folder_) {
            folder_->sync();
        }
    };
    run_jobs(
        setup_.jobs, control_, [this](int job) { work(job); }, sync);
    if (folder_) {
        folder_->finish(results());
    }
}

MatchResults Match::results() const {
    const std::lock_guard lock(mutex_);
    return scoreboard_.results();
}

void Match::work(int job) {
    Bench bench(lineup_);
    while (const std::optional<ScheduledGame> scheduled = take_game()) {
        std::optional<PlayedGame> game;
        while (!game && !control_.is_stopped()) {
            game = attempt(*scheduled, bench, job == 0 && listener_.moved);
        }
        if (game) {
            keep(*game);
        }
    }
}

std::optional<ScheduledGame> Match::take_game() {
    const std::lock_guard lock(mutex_);
    while (!control_.is_stopped() && !scoreboard_.is_complete() &&
           last_taken_ < schedule_.total()) {
        if (scoreboard_.wants(++last_taken_)) {
            return schedule_.game(last_taken_);
        }
    }
    return std::nullopt;
}

std::optional<PlayedGame> Match::attempt(const ScheduledGame& scheduled, Bench& bench, bool shown) {
    const MatchPlan& plan = terms_.plan;
    const Opening& opening = book_[static_cast<std::size_t>(scheduled.round) % book_.size()];
    Game game = replay(opening, plan.size, plan.rule);
    std::function<void()> moved;
    if (shown) {
        moved = [&] { listener_.moved(scheduled, game); };
        moved();
    }
    const GameSeats seats{bench.seat(scheduled.black), bench.seat(scheduled.white), plan.limits,
                          scheduled.seed};
    const Milliseconds lost_before = sleep_watch_.time_lost();
    const std::optional<Forfeit> forfeit = play_game(game, seats, control_, moved);
    const Milliseconds slept = sleep_watch_.time_lost() - lost_before;

    lineup_.check_scripts();
    if (!forfeit) {
        const bool timed = plan.limits.move_time || plan.limits.time_left;
        if (!game.is_over() || (timed && slept > longest_harmless_sleep)) {
            return std::nullopt;
        }
        return PlayedGame{scheduled.number, game.moves(), opening.size(), game.result()};
    }
    const Fault& fault = forfeit->fault;
    if (fault.kind == FaultKind::unsupported) {
        throw Error(fault.reason); // It would lose every game, which says nothing of its strength.
    }
    if (fault.kind == FaultKind::crash || fault.kind == FaultKind::start) {
        control_.wait_for(wait_after_crash);
    }
    if (control_.is_stopped() || slept > Milliseconds(0)) {
        return std::nullopt;
    }
    announce(scheduled, *forfeit, bench);
    return PlayedGame{scheduled.number, game.moves(), opening.size(),
                      win_for(opponent(game.to_move())), fault};
}

void Match::announce(const ScheduledGame& scheduled, const Forfeit& forfeit, Bench& bench) {
    const bool black_failed = forfeit.request.position.to_move() == Stone::black;
    const std::size_t loser = black_failed ? scheduled.black : scheduled.white;
    const ForfeitNotice notice{
        scheduled.number, forfeit.fault.reason,
        move_line(setup_.players[loser], forfeit.request, setup_.player_settings)};
    if (folder_) {
        folder_->log_forfeit(render(message("Game {0}: {1}", notice.game, notice.reason)) + '\n' +
                             notice.command + '\n' + bench.log(loser) + '\n');
    }
    if (listener_.forfeited) {
        const std::lock_guard lock(mutex_);
        listener_.forfeited(notice);
    }
}

void Match::keep(const PlayedGame& game) {
    if (folder_) {
        folder_->add(game);
    }
    const std::lock_guard lock(mutex_);
    scoreboard_.add(game);
    if (scoreboard_.is_complete()) {
        control_.stop(); // An SPRT has no use for the games that are still going on.
    }
}

} // namespace cinque
