// One player's time for a game, in the window and in a match alike. It is told what time has
// passed, and never reads the time itself.
#pragma once

#include <cinque/request.hpp>

#include <chrono>
#include <string>

namespace cinque {

struct TimeControl {
    Milliseconds time{0};      // Each side's, for the whole game.
    Milliseconds increment{0}; // Added after each turn.

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

class Clock {
public:
    explicit Clock(TimeControl control) : control_(control), balance_(control.time) {}

    // Never below zero.
    [[nodiscard]] Milliseconds left() const;
    // A player may answer `margin` late. What it uses of that is a debt, or it could live on the
    // margin move after move.
    [[nodiscard]] bool is_overdrawn(Milliseconds margin) const { return balance_ < -margin; }
    // Under a tenth of the game's time, but from 10 seconds at the latest and 30 at the earliest.
    [[nodiscard]] bool is_low() const;

    void spend(std::chrono::microseconds time) { balance_ -= time; }
    void add_increment() { balance_ += control_.increment; }

private:
    TimeControl control_;
    std::chrono::microseconds balance_;
};

// "1:05:00" or "4:07", and with `tenths` "0:09.4". It is rounded up, so only zero reads as zero.
std::string format_clock(Milliseconds time, bool tenths = false);

} // namespace cinque
