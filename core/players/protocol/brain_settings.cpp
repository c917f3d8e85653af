#include "core/players/protocol/brain_settings.hpp"

#include "core/game/rules.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque::protocol {
namespace {

constexpr Milliseconds move_time_if_untold{5000};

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
    } else if (key == "cinque_excluded") {
        excluded_ = parse_numbers(value);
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
    } else if (key == "thread_num") {
        threads_ = if_positive;
    } else if (key == "max_depth") {
        depth_ = if_positive;
    } else if (key == "cinque_reports") {
        wants_reports_ = number != 0;
    } else if (key == "show_detail") {
        detail_ = number;
    }
}

Rule BrainSettings::rule() const {
    if (const auto rule = rule_with_number(parse_integer<int>(rule_).value_or(-1))) {
        return *rule;
    }
    std::vector<std::string> known;
    known.reserve(all_rules.size());
    for (const Rule rule : all_rules) {
        known.push_back(std::to_string(rule_number(rule)) + " (" + std::string(rule_id(rule)) +
                        ')');
    }
    throw Error(
        message("Rule {0} is not supported. The rules are: {1}.", rule_, join(known, ", ")));
}

Limits BrainSettings::limits() const {
    Limits told = limits_;
    if (!is_game_timed_) {
        told.time_left.reset();
    }
    if (!told.move_time && !told.time_left) {
        told.move_time = move_time_if_untold;
    }
    return exact_limits_.value_or(told);
}

std::vector<Point> BrainSettings::excluded(int size) const {
    return line_from_wire(excluded_, size);
}

ReportStyle BrainSettings::report_style() const {
    return {.cinque = wants_reports_.value_or(false),
            .words = !wants_reports_.has_value(),
            .yixin_realtime = detail_ == 1 || detail_ == 3,
            .yixin_blocks = detail_ == 2 || detail_ == 3};
}

OptionValues BrainSettings::options_for(const PlayerChoice& player) const {
    OptionValues values = player.options;
    for (const OptionInfo& option : player.info.options) {
        std::optional<std::int64_t> most;
        if (option.id == "threads" || option.id == "thread_num") {
            most = threads_;
        } else if (option.id == "depth" || option.id == "max_depth") {
            most = depth_;
        }
        if (!most || option.type != OptionType::integer) {
            continue;
        }
        // A lower value that the user chose is within the manager's limit too.
        if (values.contains(option.id)) {
            most = std::min(*most, parse_integer<std::int64_t>(values[option.id]).value_or(*most));
        }
        values[option.id] = std::to_string(std::clamp(*most, option.minimum, option.maximum));
    }
    return values;
}

} // namespace cinque::protocol
