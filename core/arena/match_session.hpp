// A match that plays in the background, and can be paused, stopped and resumed.
#pragma once

#include "core/arena/match.hpp"
#include "core/arena/match_feed.hpp"
#include "core/tasks/background_task.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

// What a session starts from. Making one reads the folder and the players' files, so a window
// does that in the background.
struct LoadedMatch {
    Path folder;
    std::shared_ptr<MatchFeed> feed;
    MatchResults results;
    std::optional<MatchSetup> setup{}; // With this and the next, it is ready to play.
    std::shared_ptr<Match> match{};
    std::vector<Message> notes{}; // What the user should be told.
};

// The setup needs a folder. Throws what Match's constructor throws.
LoadedMatch load_match_to_play(MatchSetup setup);
// Needs neither the match's players nor its book.
LoadedMatch load_match_to_show(const Path& folder);

enum class MatchPhase : std::uint8_t { starting, playing, paused, stopping, stopped, complete };

struct MatchStatus {
    MatchPhase phase = MatchPhase::playing;
    MatchResults results;
    Message time_left;
    Message failure; // Why it stopped, unless it was told to.
};

// For the executor's thread. No call waits for a player.
class MatchSession {
public:
    // Plays at once if the match is ready to. The catalogue serves to resume one that is not.
    MatchSession(Executor& executor, LoadedMatch loaded, Catalogue catalogue);
    MatchSession(const MatchSession&) = delete;
    MatchSession& operator=(const MatchSession&) = delete;
    ~MatchSession() { stop(); }

    void pause();
    // Unfinished games are dropped, and the folder is free for others.
    void stop();
    // After either, with the players' files as they were at the first start.
    void resume();

    [[nodiscard]] const Path& folder() const { return loaded_.folder; }
    [[nodiscard]] const MatchTerms& terms() const { return loaded_.results.terms; }
    // Of the command that plays the same match.
    [[nodiscard]] std::vector<std::string> arguments() const;
    [[nodiscard]] MatchStatus status() const;
    // Resuming after a stop replaces it.
    [[nodiscard]] const MatchFeed& feed() const { return *loaded_.feed; }
    // Reads the game from the folder. Throws an Error if it is not there.
    [[nodiscard]] PlayedGame game(std::int64_t number) const;

private:
    void play();
    void end_play(Message failure);
    void restart_pace();

    Executor& executor_;
    Catalogue catalogue_;
    LoadedMatch loaded_;
    Message failure_;
    Instant pace_start_;
    std::int64_t games_before_pace_ = 0;
    BackgroundTask task_;
};

} // namespace cinque
