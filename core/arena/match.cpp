#include "core/arena/match.hpp"

#include "core/arena/jobs.hpp"
#include "core/game/notation.hpp"
#include "core/players/move_line.hpp"
#include "core/text/error.hpp"

#include <algorithm>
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
    std::optional<Milliseconds>& hang_limit = setup.player_settings.hang_limit;
    hang_limit = hang_limit.value_or(hang_limit_for(setup.plan.limits.nodes.value_or(0)));
    if (std::string& book = setup.plan.openings;
        book != default_openings && book != no_openings && !book.empty()) {
        book = to_utf8(absolute_file(to_path(book))); // The match may go on from another folder.
    }
    return setup;
}

Book book_for(const MatchPlan& plan) {
    if (plan.openings == no_openings) {
        return {Opening()};
    }
    return plan.openings == default_openings
               ? default_book(plan.size, plan.seed)
               : read_book(to_path(plan.openings), plan.size, plan.rule);
}

std::string book_fingerprint(const Book& book) {
    std::string text;
    for (const Opening& opening : book) {
        text += format_points(opening) + '\n';
    }
    return fingerprint(text);
}

std::size_t entrant_with(Stone stone, const ScheduledGame& scheduled) {
    return stone == Stone::black ? scheduled.black : scheduled.white;
}

} // namespace

Match::Match(MatchSetup setup, MatchListener listener)
    : setup_(checked_setup(std::move(setup))), listener_(std::move(listener)), lineup_(setup_),
      book_(book_for(setup_.plan)), terms_{lineup_.entrants(), setup_.plan, book_fingerprint(book_),
                                           setup_.player_settings.time_margin},
      schedule_(terms_), forfeit_log_(setup_.folder),
      scoreboard_(terms_, [this](const PlayedGame& game, const MatchResults& results) {
          note_movers(schedule_.game(game.number), game.opening_length, game.moves.size());
          if (listener_.counted) {
              listener_.counted(game, results);
          }
      }) {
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
    const auto moved = [&] {
        note_movers(scheduled, opening.size(), game.cursor());
        if (shown) {
            listener_.moved(scheduled, game);
        }
    };
    moved();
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
    check_blame(fault, entrant_with(game.to_move(), scheduled));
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

void Match::note_movers(const ScheduledGame& scheduled, std::size_t opening_length,
                        std::size_t moves) {
    for (std::size_t move = opening_length; move < std::min(moves, opening_length + 2); ++move) {
        has_moved_[move % 2 == 0 ? scheduled.black : scheduled.white] = true;
    }
}

void Match::check_blame(const Fault& fault, std::size_t entrant) const {
    if (fault.is_hosts || fault.kind == FaultKind::unsupported) {
        throw Error(fault.reason);
    }
    // The protocol has no answer to INFO, so an engine can refuse a rule only when asked to move.
    const Rule rule = terms_.plan.rule;
    if (fault.kind == FaultKind::error && setup_.players[entrant].origin == Origin::engine &&
        rule != Rule::freestyle && !has_moved_[entrant]) {
        throw Error(message("{0} does not seem to play the rule \"{1}\". {2}",
                            terms_.entrants[entrant].name, rule_name(rule), fault.reason));
    }
}

void Match::announce(const ScheduledGame& scheduled, const Forfeit& forfeit, Bench& bench) {
    const std::size_t loser = entrant_with(forfeit.request.position.to_move(), scheduled);
    ForfeitNotice notice{scheduled.number, forfeit.fault.reason,
                         move_line(setup_.players[loser], forfeit.request, setup_.player_settings)};
    notice.log = forfeit_log_.add(render(message("Game {0}: {1}", notice.game, notice.reason)) +
                                  '\n' + notice.command + '\n' + bench.log(loser) + '\n');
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
