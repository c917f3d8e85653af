#include "core/records/move_times.hpp"

#include "core/text/strings.hpp"

#include <cmath>
#include <string>

namespace cinque {
namespace {

constexpr std::string_view time_taken_id = "CQT";
constexpr std::string_view increment_suffix = " fischer"; // As Go servers write it.
constexpr double most_seconds = 1e7;                      // Sums of such times cannot overflow.

std::optional<Milliseconds> read_seconds(std::string_view text) {
    const std::optional<double> seconds = parse_decimal(trim(text));
    return seconds && *seconds >= 0 && *seconds <= most_seconds
               ? std::optional(Milliseconds(std::llround(*seconds * 1000)))
               : std::nullopt;
}

std::string write_seconds(Milliseconds time) {
    return format_decimal(static_cast<double>(time.count()) / 1000,
                          time.count() % 1000 == 0 ? 0 : 3);
}

} // namespace

std::optional<TimeControl> time_control(const Record& record) {
    const auto time = read_seconds(record.property(root_node, "TM").value_or(""));
    const std::string overtime = to_lower(record.property(root_node, "OT").value_or(""));
    std::optional<Milliseconds> increment;
    if (overtime.empty()) {
        increment = Milliseconds(0);
    } else if (overtime.ends_with(increment_suffix)) {
        increment = read_seconds(overtime.substr(0, overtime.size() - increment_suffix.size()));
    }
    return time > Milliseconds(0) && increment ? std::optional(TimeControl{*time, *increment})
                                               : std::nullopt;
}

void set_time_control(Record& record, TimeControl control) {
    record.set_property(root_node, "TM", write_seconds(control.time));
    if (control.increment > Milliseconds(0)) {
        record.set_property(root_node, "OT",
                            write_seconds(control.increment).append(increment_suffix));
    }
}

std::optional<Milliseconds> time_taken(const Record& record, NodeId node) {
    return read_seconds(record.property(node, time_taken_id).value_or(""));
}

void set_time_taken(Record& record, NodeId node, Milliseconds time) {
    record.set_property(node, time_taken_id, write_seconds(time));
}

void set_time_left(Record& record, NodeId node, Milliseconds time) {
    record.set_property(node, record.move(node)->stone == Stone::black ? "BL" : "WL",
                        write_seconds(time));
}

bool is_time_property(std::string_view id) {
    return id == time_taken_id || id == "TM" || id == "OT" || id == "BL" || id == "WL";
}

} // namespace cinque
