// A game's clocks in a record: the time control in the root, and what each move or choice took.
#pragma once

#include "core/game/clock.hpp"
#include "core/records/record.hpp"

#include <optional>
#include <string_view>

namespace cinque {

// Nothing for a game without clocks, or with a kind of overtime other than an increment.
std::optional<TimeControl> time_control(const Record& record);
void set_time_control(Record& record, TimeControl control);

std::optional<Milliseconds> time_taken(const Record& record, NodeId node);
void set_time_taken(Record& record, NodeId node, Milliseconds time);
// What the node's mover had afterwards. Other programs show it; Cinque works it out anew.
void set_time_left(Record& record, NodeId node, Milliseconds time);

// Whether an SGF property is one of those above.
bool is_time_property(std::string_view id);

} // namespace cinque
