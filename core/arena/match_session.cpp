#include "core/arena/match_session.hpp"

#include "core/arena/report/progress.hpp"
#include "core/text/error.hpp"

#include <utility>

namespace cinque {

LoadedMatch load_match_to_play(MatchSetup setup) {
    for (PlayerChoice& player : setup.players) {
        player = pinned(std::move(player));
    }
    const auto feed = std::make_shared<MatchFeed>();
    const auto match = std::make_shared<Match>(setup, MatchFeed::listener_for(feed));
    return {setup.folder.value(), feed, match->results(), setup, match};
}

LoadedMatch load_match_to_show(const Path& folder) {
    const auto feed = std::make_shared<MatchFeed>();
    LoadedMatch loaded{folder, feed,
                       read_match_results(folder, MatchFeed::listener_for(feed).counted)};
    if (Message damage = journal_damage(folder); !damage.empty()) {
        loaded.notes.push_back(std::move(damage));
    }
    return loaded;
}

MatchSession::MatchSession(Executor& executor, LoadedMatch loaded, Catalogue catalogue)
    : executor_(executor), catalogue_(std::move(catalogue)), loaded_(std::move(loaded)),
      task_(executor, [this](const Message& reason) { end_play(reason); }) {
    if (loaded_.match) {
        play();
    }
}

void MatchSession::play() {
    restart_pace();
    // The work lets go of the match as it returns, so that the folder is free once it delivers.
    const auto held = std::make_shared<std::shared_ptr<Match>>(loaded_.match);
    task_.run(
        [held](const StopSignal&) {
            std::exchange(*held, nullptr)->run();
            return Message();
        },
        [this](const Message& no_failure) { end_play(no_failure); });
}

void MatchSession::end_play(Message failure) {
    failure_ = std::move(failure);
    if (loaded_.match) {
        loaded_.results = std::exchange(loaded_.match, nullptr)->results();
    }
}

void MatchSession::restart_pace() {
    pace_start_ = executor_.now();
    games_before_pace_ = loaded_.match->results().games();
}

void MatchSession::pause() {
    if (loaded_.match) {
        loaded_.match->control().set_paused(true);
    }
}

void MatchSession::stop() {
    if (loaded_.match) {
        loaded_.match->control().stop();
    } else {
        task_.cancel();
    }
}

void MatchSession::resume() {
    if (loaded_.match) {
        loaded_.match->control().set_paused(false);
        restart_pace();
        return;
    }
    failure_ = {};
    task_.run(
        [setup = loaded_.setup, folder = folder(), catalogue = catalogue_,
         shown = terms()](const StopSignal& stop) {
            // Whoever shows this session has laid it out for these players and these numbers.
            if (const MatchTerms now = read_match_terms(folder);
                now.names() != shown.names() || now.plan.games != shown.plan.games) {
                throw Error(message("The match in {0} has grown. Open it again.", to_utf8(folder)));
            }
            return load_match_to_play(setup ? *setup : setup_from_folder(folder, catalogue, &stop));
        },
        [this](LoadedMatch loaded) {
            loaded_ = std::move(loaded);
            play();
        });
}

std::vector<std::string> MatchSession::arguments() const {
    return loaded_.setup ? match_arguments(*loaded_.setup) : match_arguments(terms(), folder());
}

MatchStatus MatchSession::status() const {
    if (!loaded_.match) {
        const bool is_complete = loaded_.results.is_complete() && failure_.empty();
        const MatchPhase at_rest = is_complete ? MatchPhase::complete : MatchPhase::stopped;
        return {task_.is_running() ? MatchPhase::starting : at_rest, loaded_.results, {}, failure_};
    }
    const MatchControl& control = loaded_.match->control();
    const MatchPhase going = control.is_paused() ? MatchPhase::paused : MatchPhase::playing;
    MatchStatus status{control.is_stopped() ? MatchPhase::stopping : going,
                       loaded_.match->results()};
    const MatchResults& results = status.results;
    status.time_left =
        time_left(results.games() - games_before_pace_, executor_.now() - pace_start_,
                  results.scheduled - results.games(), results.sprt.has_value());
    return status;
}

PlayedGame MatchSession::game(std::int64_t number) const {
    if (std::optional<PlayedGame> found = read_match_games(folder(), terms()).find(number)) {
        return std::move(*found);
    }
    throw Error(message("{0} no longer has game {1}.", to_utf8(folder()), number));
}

} // namespace cinque
