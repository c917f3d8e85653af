#include "core/arena/result_counter.hpp"

#include "core/openings/canonical_opening.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cinque {
namespace {

GameTally tally_for_black(Result result) {
    return {result == Result::black_wins ? 1 : 0, result == Result::draw ? 1 : 0,
            result == Result::white_wins ? 1 : 0};
}

std::uint64_t hash_of_points(const std::vector<Point>& points, std::uint64_t hash) {
    for (const Point point : points) {
        hash = derive_seed(hash, static_cast<std::uint64_t>(point.y * max_board_size + point.x));
    }
    return hash;
}

void add_time(Usage& usage, const Thought& thought) {
    ++usage.timed_moves;
    usage.late_moves += thought.is_late ? 1 : 0;
    usage.total_time += thought.time;
    usage.longest_move = std::max(usage.longest_move, thought.time);
}

// By rating as it is shown, and then by score.
void assign_ranks(std::vector<Standing>& standings) {
    const auto merit = [](const Standing& player) {
        return std::pair(player.rating ? std::round(player.rating->elo) : -HUGE_VAL,
                         player.total().score().value_or(-1));
    };
    for (Standing& player : standings) {
        const auto is_ahead = [&](const Standing& other) { return merit(other) > merit(player); };
        if (player.total().games() > 0) {
            player.rank = 1 + static_cast<int>(std::ranges::count_if(standings, is_ahead));
        }
    }
}

} // namespace

ResultCounter::ResultCounter(const MatchTerms& terms, Listener listener)
    : schedule_(terms), listener_(std::move(listener)), results_{terms, schedule_.share()},
      added_(static_cast<std::size_t>(schedule_.total()) + 1) {
    for (const Entrant& entrant : terms.entrants) {
        results_.standings.push_back({entrant.name});
    }
    for (const Pairing& pairing : schedule_.pairings()) {
        results_.pairings.push_back({{pairing.first, pairing.second}});
    }
    if (terms.plan.sprt && terms.plan.shard.count == 1) {
        results_.sprt = evaluate_sprt(*terms.plan.sprt, {});
    }
}

bool ResultCounter::add(const PlayedGame& game) {
    if (!wants(game.number)) {
        return false;
    }
    added_[static_cast<std::size_t>(game.number)] = true;
    if (!results_.sprt) {
        count(game);
        return true;
    }
    early_.emplace(game.number, game);
    while (!results_.is_decided() && early_.contains(results_.games() + 1)) {
        count(early_.extract(results_.games() + 1).mapped());
    }
    return true;
}

bool ResultCounter::wants(std::int64_t number) const {
    return schedule_.includes(number) && !added_[static_cast<std::size_t>(number)];
}

MatchResults ResultCounter::results() const {
    MatchResults results = results_;
    if (results.standings.size() > 2) {
        const std::vector<Encounter> encounters(results.pairings.begin(), results.pairings.end());
        const std::vector<Rating> ratings = fit_ratings(results.standings.size(), encounters);
        for (const Encounter& encounter : encounters) {
            if (count_pairs(encounter.pairs) > 0) {
                results.standings[encounter.first].rating = ratings[encounter.first];
                results.standings[encounter.second].rating = ratings[encounter.second];
            }
        }
    }
    assign_ranks(results.standings);
    return results;
}

void ResultCounter::count(const PlayedGame& game) {
    const ScheduledGame scheduled = game.seats(schedule_);
    const GameTally for_black = tally_for_black(game.result);
    Standing& black = results_.standings[scheduled.black];
    Standing& white = results_.standings[scheduled.white];
    results_.for_black = results_.for_black + for_black;
    black.as_black = black.as_black + for_black;
    white.as_white = white.as_white + for_black.reversed();
    if (game.forfeit) {
        Standing& loser = game.result == Result::black_wins ? white : black;
        ++loser.forfeits_by_kind[static_cast<std::size_t>(game.forfeit->kind)];
    }
    if (!distinct_games_.insert(
            hash_of_points(game.moves, derive_seed(scheduled.black, scheduled.white)))) {
        ++results_.repeated;
    }
    count_usage(game, scheduled);
    if (results_.terms.plan.is_swap2()) {
        count_swap2(game, for_black);
    }
    note_opening(game);
    const bool first_is_black = results_.pairings[scheduled.pairing].first == scheduled.black;
    count_pair(scheduled, first_is_black ? for_black : for_black.reversed());
    if (listener_) {
        listener_(game, results_);
    }
}

void ResultCounter::count_usage(const PlayedGame& game, const ScheduledGame& scheduled) {
    Usage& black = results_.standings[scheduled.black].usage;
    Usage& white = results_.standings[scheduled.white].usage;
    for (std::size_t index = 0; index < game.thoughts.size(); ++index) {
        add_time(game.thinker(index) == Stone::black ? black : white, game.thoughts[index]);
    }
    black.peak_memory = std::max(black.peak_memory, game.peak_memory[0]);
    white.peak_memory = std::max(white.peak_memory, game.peak_memory[1]);
}

void ResultCounter::count_swap2(const PlayedGame& game, const GameTally& for_black) {
    const ScheduledGame scheduled = schedule_.game(game.number);
    const auto standing_of = [&](Role role) -> Standing& {
        return results_.standings[scheduled.entrant_as(role)];
    };
    const GameTally for_opener = game.is_swapped() ? for_black.reversed() : for_black;
    Standing& opener = standing_of(Role::opener);
    Standing& responder = standing_of(Role::responder);
    opener.as_opener = opener.as_opener + for_opener;
    responder.as_responder = responder.as_responder + for_opener.reversed();
    Swap2Results& totals = results_.swap2;
    totals.for_opener = totals.for_opener + for_opener;
    for (const OpeningTurn& turn : game.swap2) {
        Standing& player = standing_of(turn.by);
        ++player.decisions_by_decider[static_cast<std::size_t>(turn.decider)];
        if (turn.thought) {
            add_time(player.usage, *turn.thought);
        }
        if (!turn.choice) {
            const Opening stones(game.moves.begin(), game.moves.begin() + Swap2().stones_due());
            if (distinct_openings_.insert(
                    hash_of_points(canonical_opening(stones, results_.terms.plan.size), 0))) {
                ++totals.different_openings;
            }
        } else if (turn.by == Role::responder) {
            ++totals.answers_by_choice[static_cast<std::size_t>(*turn.choice)];
        }
    }
}

void ResultCounter::note_opening(const PlayedGame& game) {
    if (!results_.openings_differ) {
        std::vector<Point> opening = game.moves;
        opening.resize(game.opening_length);
        results_.openings_differ = last_opening_ && *last_opening_ != opening;
        last_opening_ = std::move(opening);
    }
}

void ResultCounter::count_pair(const ScheduledGame& scheduled, const GameTally& for_first) {
    PairingResult& pairing = results_.pairings[scheduled.pairing];
    pairing.tally = pairing.tally + for_first;
    const auto [other_half, is_first_half] = half_pairs_.emplace(scheduled.pair, for_first);
    if (is_first_half) {
        return;
    }
    const GameTally pair = other_half->second + for_first;
    half_pairs_.erase(other_half);
    ++pairing.pairs[static_cast<std::size_t>(2 * pair.wins + pair.draws)];
    if (results_.sprt) {
        results_.sprt = evaluate_sprt(results_.sprt->test, pairing.pairs);
    }
}

} // namespace cinque
