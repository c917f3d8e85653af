#include "core/arena/quantities.hpp"

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cinque {

// In whole numbers, because a fast match formats millions of these.
std::string format_move_time(std::chrono::microseconds time) {
    const std::int64_t count = time.count();
    const auto in_tenths = [count](std::int64_t unit) {
        const std::int64_t tenths = (count + unit / 20) / (unit / 10);
        return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
    };
    if (count < 1000) {
        return std::to_string(1000 + count).replace(0, 1, "0.").append(" ms");
    }
    if (count < 10'000) {
        return in_tenths(1000) + " ms";
    }
    return count < 10'000'000 ? std::to_string((count + 500) / 1000) + " ms"
                              : in_tenths(1'000'000) + " s";
}

std::string format_bytes(std::int64_t bytes) {
    constexpr std::array units{" bytes", " KB", " MB", " GB"};
    auto amount = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < units.size(); ++unit) {
        amount /= 1024;
    }
    return format_decimal(amount, amount < 100 && amount != std::floor(amount) ? 1 : 0) +
           units[unit];
}

std::int64_t parse_bytes(std::string_view typed) {
    if (const auto bytes = parse_integer<std::int64_t>(typed); bytes && *bytes > 0) {
        return *bytes;
    }
    const std::string text = to_lower(trim(typed));
    const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
    const std::string_view unit = trim(std::string_view(text).substr(digits));
    double bytes = parse_decimal(text.substr(0, digits)).value_or(0);
    for (const std::string prefix : {"k", "m", "g", "t"}) {
        bytes *= 1024;
        if ((unit == prefix || unit == prefix + "b" || unit == prefix + "ib") && bytes >= 1 &&
            bytes < 0x1p62) {
            return std::llround(bytes);
        }
    }
    throw UsageError(message("\"{0}\" is not an amount of memory, such as 70M or 1.5G.", typed));
}

std::string shortest_decimal(double value) {
    int decimals = 0;
    while (decimals < 20 && parse_decimal(format_decimal(value, decimals)) != value) {
        ++decimals;
    }
    return format_decimal(value, decimals);
}

} // namespace cinque
