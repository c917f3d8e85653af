#include "core/arena/report/progress.hpp"

#include <cmath>
#include <string>

namespace cinque {
namespace {

// "0:07" or "3:02:05"
std::string format_duration(long long seconds) {
    const auto two_digits = [](long long value) { return std::to_string(100 + value).substr(1); };
    const long long minutes = seconds / 60;
    const std::string head = minutes < 60
                                 ? std::to_string(minutes)
                                 : std::to_string(minutes / 60) + ':' + two_digits(minutes % 60);
    return head + ':' + two_digits(seconds % 60);
}

} // namespace

Message time_left(std::int64_t played, std::chrono::duration<double> elapsed, std::int64_t to_play,
                  bool may_end_sooner) {
    if (played <= 0) {
        return {};
    }
    const std::string time = format_duration(
        std::llround(elapsed.count() / static_cast<double>(played) * static_cast<double>(to_play)));
    return may_end_sooner ? message("at most {0} left", time) : message("{0} left", time);
}

} // namespace cinque
