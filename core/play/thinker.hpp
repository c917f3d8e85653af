// Asks one player for moves in the background, and never delivers an answer that is out of date.
#pragma once

#include "core/play/errand.hpp"
#include "core/players/player.hpp"

#include <functional>
#include <memory>

namespace cinque {

class Thinker {
public:
    // `make` runs in the background, when the player is first needed. It may throw an Error.
    Thinker(Executor& executor, std::function<std::unique_ptr<Player>()> make);
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    ~Thinker();

    // Cancels any earlier request. The answer comes no sooner than `min_delay` from now.
    void think(Request request, Milliseconds min_delay, std::function<void(const Answer&)> deliver);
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
