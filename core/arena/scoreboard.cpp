#include "core/arena/scoreboard.hpp"

#include <cinque/random.hpp>

#include <utility>

namespace cinque {
namespace {

GameTally tally_for_black(Result result) {
    return {result == Result::black_wins ? 1 : 0, result == Result::draw ? 1 : 0,
            result == Result::white_wins ? 1 : 0};
}

std::uint64_t hash_of_game(const PlayedGame& game, const ScheduledGame& scheduled) {
    std::uint64_t hash = derive_seed(scheduled.black, scheduled.white);
    for (const Point point : game.moves) {
        hash = derive_seed(hash, static_cast<std::uint64_t>(point.y * max_board_size + point.x));
    }
    return hash;
}

} // namespace

Scoreboard::Scoreboard(const MatchTerms& terms, Listener listener)
    : schedule_(terms), listener_(std::move(listener)), results_{terms, schedule_.share()},
      added_(static_cast<std::size_t>(schedule_.total()) + 1) {
    for (const Entrant& entrant : terms.entrants) {
        results_.standings.push_back({entrant.name});
    }
    for (const Opponents& pairing : schedule_.pairings()) {
        results_.pairings.push_back({{pairing.first, pairing.second}});
    }
    if (terms.plan.sprt) {
        results_.sprt = evaluate_sprt(*terms.plan.sprt, {});
    }
}

bool Scoreboard::add(const PlayedGame& game) {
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

bool Scoreboard::wants(std::int64_t number) const {
    return schedule_.includes(number) && !added_[static_cast<std::size_t>(number)];
}

MatchResults Scoreboard::results() const {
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
    return results;
}

void Scoreboard::count(const PlayedGame& game) {
    const ScheduledGame scheduled = schedule_.game(game.number);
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
    if (!distinct_games_.insert(hash_of_game(game, scheduled))) {
        ++results_.repeated;
    }
    const bool first_is_black = results_.pairings[scheduled.pairing].first == scheduled.black;
    count_pair(scheduled, first_is_black ? for_black : for_black.reversed());
    if (listener_) {
        listener_(game, results_);
    }
}

void Scoreboard::count_pair(const ScheduledGame& scheduled, const GameTally& for_first) {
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
