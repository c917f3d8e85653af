// Asks one player for moves in the background, and never delivers an answer that is out of date.
#pragma once

#include "core/play/seat.hpp"
#include "core/players/ask_opening.hpp"
#include "core/tasks/background_task.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <variant>

namespace cinque {

using OpeningAnswer = std::variant<OpeningDecision, Fault>;

class Thinker {
public:
    // Called on the player's threads, also for a moment after a cancel.
    using OnReport = std::function<void(const Report&, const Post&)>;

    // The seat's player is made in the background, when it is first needed.
    Thinker(Executor& executor, PlayerFactory factory, Seat seat);
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    ~Thinker();

    // Cancels any earlier request. The answer comes no sooner than `min_delay` from now.
    void think(Request request, Milliseconds min_delay, std::function<void(const Answer&)> deliver,
               OnReport on_report = {});
    // The same for a turn of Swap2's opening.
    void decide(Request request, Milliseconds min_delay,
                std::function<void(const OpeningAnswer&)> deliver);
    // Returns at once.
    void cancel() { task_.cancel(); }
    void move_now() { task_.hurry(); }
    void new_game();

    // What the last answer took on the player's clock, without any delay.
    [[nodiscard]] std::chrono::microseconds last_time() const;
    // How late the player that gave it may be.
    [[nodiscard]] Milliseconds time_margin() const;
    // What a request with a game clock has used of it, which starting and the delay do not.
    [[nodiscard]] Milliseconds time_so_far() const;
    [[nodiscard]] bool is_thinking() const { return task_.is_running(); }

private:
    struct SharedPlayer;

    // Called in the background. It gets the player ready, so as to know when its clock starts.
    static std::optional<Fault> start_clock(Thinker* owner, Player& player, const Request& request,
                                            const Watch& watch, const Post& post);

    Executor& executor_;
    std::shared_ptr<SharedPlayer> shared_;
    std::optional<Instant> asked_at_;
    bool has_answer_ = false;
    BackgroundTask task_;
};

} // namespace cinque
