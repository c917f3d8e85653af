#include "core/arena/match.hpp"

#include "core/arena/folder/stored_order.hpp"
#include "core/arena/forfeit_line.hpp"
#include "core/arena/jobs.hpp"
#include "core/arena/match_book.hpp"
#include "core/game/notation.hpp"
#include "core/players/perfect.hpp"
#include "core/system/input.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <cmath>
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
    check_time_odds(setup.time_odds, setup.players.size());
    if (!setup.replace.empty() && !setup.folder) {
        throw UsageError(message("A player can be replaced only in a match's folder."));
    }
    setup.plan.limits = limits_or_default(setup.plan.limits, setup.players);
    std::optional<Milliseconds>& hang_limit = setup.player_settings.hang_limit;
    const double odds = setup.time_odds.empty() ? 1 : std::ranges::max(setup.time_odds);
    hang_limit = hang_limit.value_or(hang_limit_for(setup.plan.limits.nodes.value_or(0)) *
                                     std::llround(std::ceil(odds)));
    if (std::string& book = setup.plan.openings; book != default_openings && book != no_openings &&
                                                 !book.empty() &&
                                                 !is_standard_input(to_path(book))) {
        book = to_utf8(absolute_file(to_path(book))); // The match may go on from another folder.
    }
    return setup;
}

GrowthRequest growth_request_of(const MatchSetup& setup) {
    GrowthRequest request{setup.replace};
    if (limits_or_default(setup.plan.limits, setup.players) != setup.plan.limits) {
        request.players_without_clock = static_cast<std::size_t>(
            std::ranges::find_if(setup.players, may_use_clock) - setup.players.begin());
    }
    return request;
}

} // namespace

Match::Match(MatchSetup setup, MatchListener listener)
    : growth_request_(growth_request_of(put_in_stored_order(setup))),
      setup_(checked_setup(std::move(setup))), listener_(std::move(listener)), players_(setup_),
      book_(book_for(setup_.plan, setup_.folder)), terms_(settle_terms()), schedule_(terms_),
      forfeit_log_(setup_.folder),
      counter_(terms_, [this](const PlayedGame& game, const MatchResults& results) {
          note_movers(game.seats(schedule_), game.opening_length, game.moves.size());
          if (listener_.counted) {
              listener_.counted(game, results);
          }
      }) {
    if (folder_) {
        folder_->load(counter_);
    }
}

MatchTerms Match::settle_terms() {
    MatchTerms terms{.entrants = players_.entrants(),
                     .plan = setup_.plan,
                     .book_hash = book_fingerprint(book_),
                     .time_margin = setup_.player_settings.time_margin,
                     .title = setup_.title,
                     .left_out = setup_.left_out};
    if (setup_.folder) {
        terms = folder_.emplace(*setup_.folder, std::move(terms), growth_request_).terms();
        players_.rename(terms.names());
    }
    return terms;
}

std::vector<Message> Match::notes() const {
    std::vector<Message> notes = folder_ ? folder_->notes() : std::vector<Message>();
    const auto seats_perfect = [](const PlayerChoice& player) { return is_perfect(player.spec); };
    if (!book_.front().empty() && std::ranges::any_of(setup_.players, seats_perfect)) {
        notes.push_back(message("After an opening Perfect plays as Master. Its proof needs "
                                "--openings none."));
    }
    return notes;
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
    return counter_.results();
}

void Match::work(int job) {
    PlayerCache cache(players_);
    while (const std::optional<ScheduledGame> scheduled = take_game()) {
        std::optional<PlayedGame> game;
        while (!game && !control_.is_stopped()) {
            game = attempt(*scheduled, cache, job == 0 && listener_.began);
        }
        if (game) {
            keep(*game);
        }
    }
}

std::optional<ScheduledGame> Match::take_game() {
    const std::lock_guard lock(mutex_);
    while (!control_.is_stopped() && !counter_.is_complete() && last_taken_ < schedule_.total()) {
        if (counter_.wants(++last_taken_)) {
            return schedule_.game(last_taken_);
        }
    }
    return std::nullopt;
}

std::optional<PlayedGame> Match::attempt(const ScheduledGame& scheduled, PlayerCache& cache,
                                         bool shown) {
    const MatchPlan& plan = terms_.plan;
    const Opening& opening = book_[schedule_.opening_of(scheduled, book_.size())];
    Game game = replay(opening, plan.size, plan.rule);
    const auto decided = [&](const OpeningTurn& turn) {
        if (shown && listener_.decided) {
            listener_.decided(turn, game);
        }
    };
    const auto moved = [&](Role by, const Thought& thought) {
        has_moved_[scheduled.entrant_as(by)] = true;
        if (shown && listener_.moved) {
            listener_.moved(game.moves().back(), thought);
        }
    };
    if (shown) {
        listener_.began(scheduled, game);
    }
    const GameSides sides{{cache.fetch(scheduled.black), terms_.limits_of(scheduled.black)},
                          {cache.fetch(scheduled.white), terms_.limits_of(scheduled.white)},
                          scheduled.seed,
                          plan.opening_rule};
    const Milliseconds lost_before = sleep_watch_.time_lost();
    PlayDetails details =
        play_game(game, sides, control_, {moved, shown ? listener_.reported : nullptr, decided});
    const Milliseconds slept = sleep_watch_.time_lost() - lost_before;

    players_.check_scripts();
    PlayedGame played{.number = scheduled.number, .swap2 = std::move(details.swap2)};
    played.opening_length =
        opening.size() + static_cast<std::size_t>(opening_after(played.swap2).stones_placed());
    played.moves = game.moves();
    played.result = game.result();
    played.thoughts = std::move(details.thoughts);
    played.peak_memory = details.peak_memory;
    if (!details.forfeit) {
        const bool timed = plan.limits.move_time || plan.limits.time_left;
        if (!game.is_over() || (timed && slept > longest_harmless_sleep)) {
            return std::nullopt;
        }
        return played;
    }
    const Fault& fault = details.forfeit->fault;
    const ScheduledGame seats = played.seats(schedule_);
    check_blame(fault, seats.entrant_with(game.to_move()));
    if (fault.kind == FaultKind::crash || fault.kind == FaultKind::start) {
        control_.wait_for(wait_after_crash);
    }
    if (control_.is_stopped() || slept > Milliseconds(0)) {
        return std::nullopt;
    }
    announce(seats, *details.forfeit, played.opening_length, cache);
    played.result = win_for(opponent(game.to_move()));
    played.forfeit = fault;
    return played;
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

void Match::announce(const ScheduledGame& seats, const Forfeit& forfeit, std::size_t opening_length,
                     PlayerCache& cache) {
    const std::size_t loser = seats.entrant_with(forfeit.request.position.to_move());
    ForfeitNotice notice{seats.number, forfeit.fault.reason,
                         forfeit_line(players_.choice(loser), forfeit, opening_length,
                                      setup_.player_settings, &control_.signal())};
    // The number alone would mislead once players have been added.
    const Message round =
        message("Round {0}, {1} against {2}", seats.round + 1, terms_.entrants[seats.black].name,
                terms_.entrants[seats.white].name);
    notice.log =
        forfeit_log_.add(render(message("Game {0}: {1}", notice.game, notice.reason)) + '\n' +
                         render(round) + '\n' + notice.command + '\n' + cache.log(loser) + '\n');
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
    counter_.add(game);
    if (counter_.is_complete()) {
        control_.stop(); // An SPRT has no use for the games that are still going on.
    }
}

} // namespace cinque
