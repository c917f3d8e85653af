// Asks one player for moves in the background, and never delivers an answer that is out of date.
#pragma once

#include "core/play/executor.hpp"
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
    void cancel();
    void move_now();
    void new_game();

    [[nodiscard]] bool is_thinking() const { return stop_ != nullptr; }

private:
    struct Desk;

    Executor& executor_;
    std::shared_ptr<Desk> desk_;
    std::shared_ptr<StopSignal> stop_; // Of the request that is wanted.
};

} // namespace cinque
