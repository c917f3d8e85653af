#include "core/game/clock.hpp"

#include <algorithm>
#include <cstdint>

namespace cinque {
namespace {

std::string two_digits(std::int64_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

} // namespace

Milliseconds Clock::left() const {
    return std::max(std::chrono::floor<Milliseconds>(balance_), Milliseconds(0));
}

bool Clock::is_low() const {
    using std::chrono::seconds;
    return left() < std::clamp<Milliseconds>(control_.time / 10, seconds(10), seconds(30));
}

std::string format_clock(Milliseconds time, bool tenths) {
    const std::int64_t in_tenths = (time.count() + 99) / 100;
    const std::int64_t seconds = (in_tenths + (tenths ? 0 : 9)) / 10;
    const std::int64_t minutes = seconds / 60;
    std::string text = minutes < 60 ? std::to_string(minutes)
                                    : std::to_string(minutes / 60) + ':' + two_digits(minutes % 60);
    text += ':' + two_digits(seconds % 60);
    return tenths ? text + '.' + std::to_string(in_tenths % 10) : text;
}

} // namespace cinque
