// Swap2 in a record. The root names the rule, the stones are ordinary moves, and each choice is a
// node of its own, without a move, so that another choice is another variation. The header's names
// and result go by the colours that the main line ends up with.
#pragma once

#include "core/game/swap2.hpp"
#include "core/records/record.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace cinque {

inline constexpr std::string_view opening_rule_property = "CQOR";
inline constexpr std::string_view choice_property = "CQS";

OpeningRule opening_rule(const Record& record);
void set_opening_rule(Record& record, OpeningRule rule);

// The node of this choice after `node`, under which the next stone goes. A new one becomes the last
// variation.
NodeId add_choice(Record& record, NodeId node, Swap2Choice choice);

struct MadeChoice {
    std::size_t after_stones = 0; // 3 or 5.
    Role by = Role::responder;
    Swap2Choice choice = Swap2Choice::take_white;
    NodeId node = root_node;
};

struct RecordedSwap2 {
    // When the colours were settled, or where the line ends or leaves the rule before that. It
    // tells how many stones were opening stones, and who has which colour.
    Swap2 state;
    std::vector<MadeChoice> choices;
};

// Of the line through `node`, by default the main line. Nothing unless the record's rule is Swap2.
std::optional<RecordedSwap2> swap2_of(const Record& record, NodeId node = root_node);

} // namespace cinque
