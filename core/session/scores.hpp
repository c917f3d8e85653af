// The score of each pairing, kept in a file that several windows may share.
#pragma once

#include "core/play/seat.hpp"
#include "core/storage/save_queue.hpp"

#include <functional>
#include <map>
#include <string>

namespace cinque {

struct Score {
    int first_wins = 0;
    int draws = 0;
    int second_wins = 0;

    friend bool operator==(const Score&, const Score&) = default;
    friend Score operator+(const Score& a, const Score& b) {
        return {a.first_wins + b.first_wins, a.draws + b.draws, a.second_wins + b.second_wins};
    }
    Score operator-() const { return {-first_wins, -draws, -second_wins}; }
};

// Two participants. Each is "human", "human,name=NAME" or a participant_id().
struct Rivals {
    std::string first;
    std::string second;

    friend bool operator==(const Rivals&, const Rivals&) = default;
};

// The side whose wins are a Score's first: the person's against the computer. Two people with names
// keep their places when they change colours, and so does everybody through Swap2's choices.
Stone first_side(const Seats& seats);
Rivals rivals_at(const Seats& seats);

// What one game adds to the score.
struct ScoreChange {
    Rivals rivals;
    Score points;
    int unaided_wins = 0; // A person's against a computer, with neither Hint nor Undo.

    // Names the game and its ending. After a kill the autosave can be a move behind the score, and
    // a result that is reached again must not count again.
    std::string result_id{};

    ScoreChange operator-() const { return {rivals, -points, -unaided_wins}; }
};

// The score, the history and the autosave are written in order, under this subject of the queue, so
// that the autosave never leaves a game or a result behind which the others lack.
inline constexpr const char* games_subject = "games";

class Scores {
public:
    // `tell` is given whatever is wrong with the file, now and when a write finds it.
    Scores(Path file, SaveQueue& saves, std::function<void(const Message&)> tell);
    Scores(const Scores&) = delete;
    Scores& operator=(const Scores&) = delete;

    [[nodiscard]] Score of(const Rivals& rivals) const { return entry_of(rivals).score; }
    // With neither Hint nor Undo. A reset of the score does not undo it.
    [[nodiscard]] bool is_beaten(const PlayerChoice& player) const;

    void add(const ScoreChange& change);
    void reset(const Rivals& rivals);

    struct Entry {
        Score score;
        int unaided_wins = 0;
        std::string last_result{};
    };
    using Entries = std::map<std::string, std::map<std::string, Entry>>;

private:
    [[nodiscard]] Entry entry_of(const Rivals& rivals) const;
    void update(const Rivals& rivals, const std::function<void(Entry&)>& change);

    Path file_;
    SaveQueue& saves_;
    std::function<void(const Message&)> tell_;
    Entries entries_;
    int unwritten_changes_ = 0;
};

} // namespace cinque
