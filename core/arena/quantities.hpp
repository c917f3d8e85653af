// Times, amounts of memory and factors, as people read and type them.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace cinque {

inline double in_milliseconds(std::chrono::microseconds time) {
    return static_cast<double>(time.count()) / 1000;
}

// "0.042 ms", "3.2 ms", "120 ms" or "12.3 s"
std::string format_move_time(std::chrono::microseconds time);

// "512 bytes" up to "70 MB" and "1.5 GB". A megabyte is 2^20 bytes, as in Gomocup's rules.
std::string format_bytes(std::int64_t bytes);

// "73400320", "70M", "70 MB" or "1.5g". Throws a UsageError.
std::int64_t parse_bytes(std::string_view typed);

// With as few decimals as give the value back: "8" or "0.25".
std::string shortest_decimal(double value);

} // namespace cinque
