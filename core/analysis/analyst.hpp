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

inline constexpr int usual_analysed_lines = 3;
inline constexpr int most_analysed_lines = 8;

// A shipped player analyses at full strength and on `cores`, however it is set up to play.
Seat analyst_seat(const std::string& spec, const PlayerResolver& resolve, int cores);

class Analyst {
public:
    // `changed` is called when there is news of the position, never from within a call.
    Analyst(Executor& executor, PlayerFactory factory, Seat seat, std::function<void()> changed);

    // If the player is the judge's own, each learns from the other: the lines then start from what
    // the judge knows, and never contradict its proofs. Any other player's figures stay its own.
    void share_with(std::shared_ptr<Judge> judge);

    // Forgets the position before at once. Without a position, the player rests.
    void follow(std::optional<Position> position);
    // Brings the lines up to date with what the judge has learned elsewhere.
    void follow_judge();
    void set_line_count(int count);

    // Asks for the best moves other than this one, for as long as the position stays. At least one
    // free point must remain.
    [[nodiscard]] bool can_exclude(Point point) const;
    void exclude(Point point);
    void include(Point point);
    void include_all();
    [[nodiscard]] const std::vector<Point>& excluded() const { return excluded_; }
    // Whether the player has ended its search.
    [[nodiscard]] bool is_finished() const { return is_finished_; }

    [[nodiscard]] const PlayerChoice& player() const { return player_; }
    [[nodiscard]] const std::optional<Position>& position() const { return position_; }
    // The best first. For a player that reports nothing, its move alone.
    [[nodiscard]] const std::vector<Report>& lines() const { return lines_; }
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }

private:
    struct Inbox;

    void restart();
    void start_request();
    void read_inbox();
    void take_lines(std::vector<Report> lines);
    void show_judges_lines();
    void apply_judges_proofs();
    void connect_to(const Position& next);
    void finish(const Answer& answer);

    PlayerChoice player_;
    std::shared_ptr<Judge> judge_; // Null unless they share.
    Thinker thinker_;
    std::function<void()> changed_;
    std::optional<Position> position_;
    int line_count_ = usual_analysed_lines;
    std::vector<Point> excluded_;
    std::shared_ptr<Inbox> inbox_;
    Timer next_reading_;
    std::vector<Report> lines_;
    Report search_; // The depth and nodes that the player has reached.
    std::optional<Fault> fault_;
    bool has_reported_ = false;
    bool is_finished_ = false;
};

} // namespace cinque
