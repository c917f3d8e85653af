#include "core/arena/match_session.hpp"

#include "core/arena/report/progress.hpp"
#include "core/text/error.hpp"

#include <utility>

namespace cinque {

MatchSession::MatchSession(MatchSetup setup) : folder_(setup.folder.value()) {
    start(std::move(setup));
}

MatchSession::MatchSession(Path folder, Catalogue catalogue)
    : folder_(std::move(folder)), catalogue_(std::move(catalogue)),
      history_(std::make_shared<History>()) {
    status_.results = read_match_results(folder_, recorder(history_));
    status_.phase = status_.results.is_complete() ? MatchPhase::complete : MatchPhase::stopped;
}

Scoreboard::Listener MatchSession::recorder(std::shared_ptr<History> history) {
    return
        [this, history = std::move(history)](const PlayedGame& game, const MatchResults& results) {
            const std::lock_guard lock(mutex_);
            history->games.push_back(
                {game.number, static_cast<std::uint16_t>(game.moves.size()), game.result,
                 game.forfeit ? std::optional(game.forfeit->kind) : std::nullopt});
            history->curves.resize(results.pairings.size());
            for (std::size_t pairing = 0; pairing < results.pairings.size(); ++pairing) {
                history->curves[pairing].note(results.pairings[pairing].pairs);
            }
        };
}

void MatchSession::start(MatchSetup setup) {
    for (PlayerChoice& player : setup.players) {
        player = pinned(std::move(player));
    }
    // The folder's games are counted again, and if that fails the old history is still good.
    const auto history = std::make_shared<History>();
    MatchListener listener{.counted = recorder(history)};
    listener.moved = [this](const ScheduledGame& scheduled, const Game& game) {
        const std::lock_guard lock(mutex_);
        live_ = {scheduled, game};
    };
    match_ = std::make_unique<Match>(setup, std::move(listener));
    setup_ = std::move(setup);
    history_ = history;
    status_.failure = {};
    restart_pace();
    running_ = std::async(std::launch::async, [this] { match_->run(); });
}

void MatchSession::restart_pace() {
    pace_start_ = std::chrono::steady_clock::now();
    games_before_pace_ = match_->results().games();
}

void MatchSession::pause() {
    if (match_) {
        match_->control().set_paused(true);
    }
}

void MatchSession::stop() {
    if (match_) {
        match_->control().stop();
    }
}

void MatchSession::resume() {
    if (match_ && !match_->control().is_stopped()) {
        match_->control().set_paused(false);
        restart_pace();
        return;
    }
    if (match_) {
        running_.wait();
        status();
    }
    try {
        start(setup_ ? *setup_ : setup_from_folder(folder_, catalogue_));
    } catch (const Error& error) {
        status_.failure = error.reason();
    }
}

std::vector<std::string> MatchSession::arguments() const {
    return setup_ ? match_arguments(*setup_) : match_arguments(status_.results.terms, folder_);
}

MatchStatus MatchSession::status() {
    if (!match_) {
        return status_;
    }
    const bool has_ended = running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    status_.results = match_->results();
    const MatchResults& results = status_.results;
    if (!has_ended) {
        const MatchControl& control = match_->control();
        status_.phase = control.is_paused() ? MatchPhase::paused : MatchPhase::playing;
        status_.phase = control.is_stopped() ? MatchPhase::stopping : status_.phase;
        status_.time_left = time_left(
            results.games() - games_before_pace_, std::chrono::steady_clock::now() - pace_start_,
            results.scheduled - results.games(), results.sprt.has_value());
        return status_;
    }
    try {
        running_.get();
    } catch (const Error& error) {
        status_.failure = error.reason();
    } catch (const std::exception& error) {
        status_.failure = verbatim(error.what());
    }
    match_.reset();
    const bool is_complete = results.is_complete() && status_.failure.empty();
    status_.phase = is_complete ? MatchPhase::complete : MatchPhase::stopped;
    status_.time_left = {};
    return status_;
}

std::optional<LiveGame> MatchSession::live_game() const {
    const std::lock_guard lock(mutex_);
    return live_;
}

std::vector<EloPoint> MatchSession::curve(std::size_t pairing) const {
    const std::lock_guard lock(mutex_);
    return pairing < history_->curves.size() ? history_->curves[pairing].points()
                                             : std::vector<EloPoint>();
}

std::optional<GameSummary> MatchSession::summary(std::size_t index) const {
    const std::lock_guard lock(mutex_);
    return index < history_->games.size() ? std::optional(history_->games[index]) : std::nullopt;
}

Record MatchSession::record(std::int64_t number) const {
    const MatchTerms terms = read_match_terms(folder_);
    JournalReader reader = read_match_games(folder_, terms);
    while (const std::optional<PlayedGame> game = reader.next()) {
        if (game->number == number) {
            return record_of(*game, terms, Schedule(terms));
        }
    }
    throw Error(message("{0} no longer has game {1}.", to_utf8(folder_), number));
}

} // namespace cinque
