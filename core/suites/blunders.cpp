#include "core/suites/blunders.hpp"

#include "core/arena/folder/match_folder.hpp"
#include "core/arena/jobs.hpp"
#include "core/game/notation.hpp"
#include "core/puzzles/puzzle.hpp"
#include "core/review/reviewer.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>

namespace cinque {
namespace {

std::size_t entrant_named(const MatchTerms& terms, const std::string& name) {
    const std::vector<std::string> names = terms.names();
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find(names, to_lower(name),
                                  [](const std::string& each) { return to_lower(each); });
    }
    if (found == names.end()) {
        throw UsageError(
            message("There is no player \"{0}\". The players are: {1}.", name, join(names, ", ")));
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::string blunder_note(const Advice& advice, std::int64_t game) {
    std::string what = "lost much of the chance";
    if (advice.has_forced_win()) {
        what = advice.kind == AdviceKind::missed_win ? "missed a win" : "allowed a win";
    }
    return "game " + std::to_string(game) + ", move " + std::to_string(advice.index + 1) + ": " +
           what;
}

} // namespace

BlunderSearch::BlunderSearch(const Path& folder, const std::optional<std::string>& player)
    : terms_(read_match_terms(folder)), schedule_(terms_),
      entrant_(player ? entrant_named(terms_, *player) : 0) {
    JournalReader journal = read_match_games(folder, terms_);
    while (std::optional<PlayedGame> game = journal.next_without_thoughts()) {
        if (game->number == 0) {
            continue;
        }
        const ScheduledGame seats = schedule_.game(game->number);
        if (seats.black == entrant_ || seats.white == entrant_) {
            games_.push_back(std::move(*game));
        }
    }
    // Of a game that the journal has twice, the first counts, as it does in the results.
    std::ranges::stable_sort(games_, {}, &PlayedGame::number);
    const auto is_same_game = [](const PlayedGame& a, const PlayedGame& b) {
        return a.number == b.number;
    };
    games_.erase(std::unique(games_.begin(), games_.end(), is_same_game), games_.end());
}

Suite BlunderSearch::run(std::int64_t nodes, int jobs, MatchControl& control,
                         const std::function<void()>& reviewed) const {
    std::vector<Suite> found(games_.size());
    std::atomic<std::size_t> next = 0;
    run_jobs(jobs, control, [&](int) {
        for (std::size_t index = next++; index < games_.size(); index = next++) {
            Suite blunders = blunders_in(games_[index], nodes, control.signal());
            if (control.is_stopped()) {
                return;
            }
            found[index] = std::move(blunders);
            reviewed();
        }
    });
    Suite suite;
    std::set<PuzzleId> seen;
    for (Suite& blunders : found) {
        for (TestPosition& test : blunders) {
            if (seen.insert(puzzle_id(test.position)).second) {
                suite.push_back(std::move(test));
            }
        }
    }
    return suite;
}

Suite BlunderSearch::blunders_in(const PlayedGame& game, std::int64_t nodes,
                                 const StopSignal& stop) const {
    Judge judge;
    const GameReview review = review_game(
        judge,
        {replay(game.moves, terms_.plan.size, terms_.plan.rule), game.opening_length, game.result},
        {.nodes = nodes, .threads = 1, .stop = &stop});
    const ScheduledGame seats = game.seats(schedule_);
    Suite blunders;
    for (const Advice& advice : review.advice()) {
        if (advice.is_mistake() && seats.entrant_with(advice.side) == entrant_) {
            blunders.push_back({review.position(advice.index),
                                {advice.best.move()},
                                advice.played.move(),
                                blunder_note(advice, game.number)});
        }
    }
    return blunders;
}

} // namespace cinque
