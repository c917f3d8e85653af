// Keeps a player thinking about whichever position it is told to follow. Used on one thread.
#pragma once

#include "core/judge/judge.hpp"
#include "core/play/thinker.hpp"
#include "core/tasks/timer.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

inline constexpr int analysed_lines = 3;

// A shipped player analyses at full strength and on `cores`, however it is set up to play.
Seat analyst_seat(const std::string& spec, const PlayerResolver& resolve, int cores);

class Analyst {
public:
    // `changed` is called when there is news of the position, never from within follow().
    Analyst(Executor& executor, PlayerFactory factory, Seat seat, std::function<void()> changed);

    // If the player is the judge's own, each learns from the other: the lines then start from what
    // the judge knows, and never contradict its proofs. Any other player's figures stay its own.
    void share_with(std::shared_ptr<Judge> judge);

    // Forgets the position before at once. Without a position, the player rests.
    void follow(std::optional<Position> position);

    [[nodiscard]] const PlayerChoice& player() const { return player_; }
    [[nodiscard]] const std::optional<Position>& position() const { return position_; }
    // The best first. For a player that reports nothing, its move alone.
    [[nodiscard]] const std::vector<Report>& lines() const { return lines_; }
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }

private:
    struct Inbox;

    void start_request();
    void read_inbox();
    void take_lines(std::vector<Report> lines);
    void show_judges_lines(int depth);
    void connect_to(const Position& next);
    void finish(const Answer& answer);

    PlayerChoice player_;
    std::shared_ptr<Judge> judge_; // Null unless they share.
    Thinker thinker_;
    std::function<void()> changed_;
    std::optional<Position> position_;
    std::shared_ptr<Inbox> inbox_;
    Timer next_reading_;
    std::vector<Report> lines_;
    std::optional<Fault> fault_;
    bool has_reported_ = false;
};

} // namespace cinque
