#include "core/players/protocol/brain_settings.hpp"

#include "core/players/protocol/vocabulary.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque::protocol {
namespace {

// Other managers may allow no margin for the pipes and the scheduler.
Milliseconds less_a_reserve(std::int64_t milliseconds) {
    const Milliseconds time(std::clamp<std::int64_t>(milliseconds, 0, unlimited_time_left));
    return time - std::min(time / 4, Milliseconds(50));
}

} // namespace

void BrainSettings::take(std::string_view key, std::string_view value) {
    value = trim(value);
    if (key == "rule") {
        rule_ = value;
    } else if (key == "cinque_seed") {
        seed_ = parse_integer<std::uint64_t>(value);
    } else if (key == "cinque_to_move") {
        to_move_ = to_lower(value) == "white" ? Stone::white : Stone::black;
    } else if (key == "cinque_limits") {
        exact_limits_ = parse_limits(value);
    } else if (const auto number = parse_integer<std::int64_t>(value)) {
        take_number(key, *number);
    }
}

void BrainSettings::take_number(std::string_view key, std::int64_t number) {
    const auto if_positive = number > 0 ? std::optional(number) : std::nullopt;
    if (key == "timeout_turn") {
        limits_.move_time = less_a_reserve(number);
    } else if (key == "timeout_match") {
        is_game_timed_ = number > 0;
    } else if (key == "time_left") {
        limits_.time_left =
            number < unlimited_time_left ? std::optional(less_a_reserve(number)) : std::nullopt;
    } else if (key == "max_memory") {
        limits_.memory_bytes = if_positive;
    } else if (key == "max_node") {
        limits_.nodes = if_positive;
    } else if (key == "cinque_reports") {
        wants_reports_ = number != 0;
    }
}

Rule BrainSettings::rule() const {
    if (rule_ != "0" && rule_ != "1") {
        throw Error(message("Rule {0} is not supported. The rules are 0 (five or more) and 1 "
                            "(exactly five).",
                            rule_));
    }
    return rule_ == "1" ? Rule::standard : Rule::freestyle;
}

Limits BrainSettings::limits() const {
    Limits told = limits_;
    if (!is_game_timed_) {
        told.time_left.reset();
    }
    return exact_limits_.value_or(told);
}

} // namespace cinque::protocol
