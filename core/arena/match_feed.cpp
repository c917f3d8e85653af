#include "core/arena/match_feed.hpp"

namespace cinque {

MatchListener MatchFeed::listener_for(const std::shared_ptr<MatchFeed>& feed) {
    MatchListener listener;
    listener.counted = [feed](const PlayedGame& game, const MatchResults& results) {
        feed->count(game, results);
    };
    listener.began = [feed](const ScheduledGame& scheduled, const Game& opening) {
        const std::lock_guard lock(feed->mutex_);
        feed->live_ = {{scheduled.number, opening.moves(), opening.moves().size()}};
    };
    listener.decided = [feed](const OpeningTurn& turn, const Game& opening) {
        const std::lock_guard lock(feed->mutex_);
        PlayedGame& game = feed->live_.game;
        game.swap2.push_back(turn);
        game.moves = opening.moves();
        game.opening_length = game.moves.size();
        feed->live_.report.reset();
    };
    listener.moved = [feed](Point move, const Thought& thought) {
        const std::lock_guard lock(feed->mutex_);
        feed->live_.game.moves.push_back(move);
        feed->live_.game.thoughts.push_back(thought);
        feed->live_.report.reset();
    };
    listener.reported = [feed](const Report& report) {
        const std::lock_guard lock(feed->mutex_);
        feed->live_.report = report;
    };
    return listener;
}

void MatchFeed::count(const PlayedGame& game, const MatchResults& results) {
    const std::lock_guard lock(mutex_);
    if (!schedule_) {
        schedule_.emplace(results.terms);
        curves_.resize(results.pairings.size());
    }
    games_.push_back({game.number, static_cast<std::uint16_t>(game.moves.size()), game.result,
                      game.forfeit_kind(), game.is_swapped()});
    const std::size_t pairing = schedule_->game(game.number).pairing;
    curves_[pairing].note(results.pairings[pairing].pairs);
    if (game.number == live_.game.number) {
        live_ = {game};
    }
}

std::optional<LiveGame> MatchFeed::live_game() const {
    const std::lock_guard lock(mutex_);
    return live_.game.number > 0 ? std::optional(live_) : std::nullopt;
}

std::vector<EloPoint> MatchFeed::curve(std::size_t pairing) const {
    const std::lock_guard lock(mutex_);
    return pairing < curves_.size() ? curves_[pairing].points() : std::vector<EloPoint>();
}

std::optional<GameSummary> MatchFeed::summary(std::size_t index) const {
    const std::lock_guard lock(mutex_);
    return index < games_.size() ? std::optional(games_[index]) : std::nullopt;
}

} // namespace cinque
