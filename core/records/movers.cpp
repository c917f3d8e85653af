#include "core/records/movers.hpp"

#include "core/text/strings.hpp"

#include <utility>

namespace cinque {
namespace {

constexpr std::string_view mover_id = "CQP";
constexpr std::string_view opening_moves_id = "CQO";

} // namespace

std::string player_of(const Record& record, NodeId node) {
    return record.property(node, mover_id)
        .value_or(record.header.name_of(record.move(node)->stone));
}

void set_player_of(Record& record, NodeId node, std::string name) {
    if (name == record.header.name_of(record.move(node)->stone)) {
        record.remove_property(node, mover_id);
    } else {
        record.set_property(node, mover_id, std::move(name));
    }
}

void hand_over(Record& record, Stone side, std::string name) {
    const std::string before = std::exchange(record.header.name_of(side), std::move(name));
    for (std::optional node = root_node; node; node = record.next_in_tree(*node)) {
        if (const std::optional<Move> move = record.move(*node); move && move->stone == side) {
            set_player_of(record, *node, record.property(*node, mover_id).value_or(before));
        }
    }
}

std::size_t opening_moves(const Record& record) {
    return parse_integer<std::size_t>(record.property(root_node, opening_moves_id).value_or(""))
        .value_or(0);
}

void set_opening_moves(Record& record, std::size_t count) {
    if (count > 0) {
        record.set_property(root_node, opening_moves_id, std::to_string(count));
    }
}

} // namespace cinque
