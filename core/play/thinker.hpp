// Asks one player for moves in the background, and never delivers an answer that is out of date.
#pragma once

#include "core/play/errand.hpp"
#include "core/play/seat.hpp"

#include <functional>
#include <memory>

namespace cinque {

class Thinker {
public:
    // The seat's player is made in the background, when it is first needed.
    Thinker(Executor& executor, PlayerFactory factory, Seat seat);
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    ~Thinker();

    // Cancels any earlier request. The answer comes no sooner than `min_delay` from now.
    // `report` is called on the player's threads, also for a moment after a cancel.
    void think(Request request, Milliseconds min_delay, std::function<void(const Answer&)> deliver,
               std::function<void(const Report&)> report = {});
    // Returns at once.
    void cancel() { errand_.cancel(); }
    void move_now() { errand_.hurry(); }
    void new_game();

    [[nodiscard]] bool is_thinking() const { return errand_.is_running(); }

private:
    struct Desk;

    Executor& executor_;
    std::shared_ptr<Desk> desk_;
    Errand errand_;
};

} // namespace cinque
