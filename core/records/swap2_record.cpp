#include "core/records/swap2_record.hpp"

#include <string>

namespace cinque {
namespace {

std::optional<Swap2Choice> choice_at(const Record& record, NodeId node) {
    return record.move(node) ? std::nullopt
                             : parse_choice(record.property(node, choice_property).value_or(""));
}

// Returns false if the node has no place in the opening.
bool follow_opening(RecordedSwap2& opening, const Record& record, NodeId node) {
    Swap2& state = opening.state;
    if (const std::optional<Move> move = record.move(node)) {
        const Stone due = state.stones_placed() % 2 == 0 ? Stone::black : Stone::white;
        if (!state.can_place() || move->stone != due || move->point == pass_point) {
            return false;
        }
        state.place();
    } else if (const std::optional<Swap2Choice> choice = choice_at(record, node)) {
        if (!state.can_choose(*choice)) {
            return false;
        }
        opening.choices.push_back(
            {static_cast<std::size_t>(state.stones_placed()), state.to_act(), *choice, node});
        state.choose(*choice);
    }
    return record.annotation(node).set_up.empty();
}

} // namespace

OpeningRule opening_rule(const Record& record) {
    return parse_opening_rule(record.property(root_node, opening_rule_property).value_or(""))
        .value_or(OpeningRule::free);
}

void set_opening_rule(Record& record, OpeningRule rule) {
    if (rule == OpeningRule::swap2) {
        record.set_property(root_node, opening_rule_property, std::string(opening_rule_id(rule)));
    } else {
        record.remove_property(root_node, opening_rule_property);
    }
}

NodeId add_choice(Record& record, NodeId node, Swap2Choice choice) {
    for (auto child = record.first_child(node); child; child = record.next_sibling(*child)) {
        if (choice_at(record, *child) == choice) {
            return *child;
        }
    }
    const NodeId added = record.append(node, std::nullopt);
    record.set_property(added, choice_property, std::string(choice_id(choice)));
    return added;
}

std::optional<RecordedSwap2> swap2_of(const Record& record, NodeId node) {
    if (opening_rule(record) != OpeningRule::swap2) {
        return std::nullopt;
    }
    std::vector<NodeId> ahead; // The next one last.
    for (std::optional above = node; above; above = record.parent(*above)) {
        ahead.push_back(*above);
    }
    RecordedSwap2 opening;
    while (!ahead.empty() && !opening.state.is_done() &&
           follow_opening(opening, record, ahead.back())) {
        const std::optional<NodeId> below = record.first_child(ahead.back());
        ahead.pop_back();
        if (ahead.empty() && below) {
            ahead.push_back(*below);
        }
    }
    return opening;
}

} // namespace cinque
