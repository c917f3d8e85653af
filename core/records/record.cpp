#include "core/records/record.hpp"

#include "core/records/main_line.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

std::optional<NodeId> unless_root(NodeId node) {
    return node == root_node ? std::nullopt : std::optional(node);
}

} // namespace

Record::Record(int size, Rule rule) : header{.size = size, .rule = rule} {}

Record::Record(const Game& game) : Record(game.board().size(), game.board().rule()) {
    const Position start = game.start();
    if (!start.stones().empty() || start.to_move() != Stone::black) {
        annotate(root_node) = {.set_up = start.stones(), .to_move = start.to_move()};
    }
    reserve(game.moves().size() + 1);
    NodeId node = root_node;
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
        node = append(node, Move{game.moves()[index], game.mover(index)});
    }
}

std::vector<NodeId> Record::next_moves(NodeId node, bool past_set_up) const {
    std::vector<NodeId> found;
    std::vector<std::optional<NodeId>> waiting{first_child(node)};
    while (!waiting.empty()) {
        const std::optional<NodeId> next = waiting.back();
        waiting.pop_back();
        if (!next) {
            continue;
        }
        waiting.push_back(next_sibling(*next));
        const std::optional<Move> played = move(*next);
        if (played && played->point != pass_point) {
            found.push_back(*next);
        } else if (past_set_up || (!played && !annotation(*next).changes_position())) {
            waiting.push_back(first_child(*next));
        }
    }
    return found;
}

std::vector<NodeId> Record::variations(NodeId node) const {
    return next_moves(node, true);
}

NodeId Record::play(NodeId node, Move move) {
    const std::vector<NodeId> known = next_moves(node, false);
    for (const NodeId next : known) {
        if (this->move(next) == move) {
            return next;
        }
    }
    // A resignation or a forfeit stays the end of the main line.
    if (known.empty() && header.stated_outcome.result != Result::unfinished &&
        line().nodes.back() == node) {
        if (!first_child(node)) {
            append(node, std::nullopt);
        }
        return append(node, move);
    }
    // Beside a closing remark, the move would be a variation of nothing.
    for (auto next = first_child(node);
         known.empty() && next && !this->move(*next) && !annotation(*next).changes_position();
         next = first_child(node)) {
        node = *next;
    }
    return append(node, move);
}

Outcome Record::outcome() const {
    if (header.stated_outcome.result != Result::unfinished) {
        return header.stated_outcome;
    }
    return {replay_main_line(*this, header.rule).result};
}

std::optional<std::string> Record::property(NodeId node, std::string_view id) const {
    const std::vector<Property>& properties = annotation(node).properties;
    const auto found = std::ranges::find(properties, id, &Property::id);
    if (found == properties.end() || found->values.empty()) {
        return std::nullopt;
    }
    return found->values.front();
}

void Record::set_property(NodeId node, std::string_view id, std::string value) {
    remove_property(node, id);
    annotate(node).properties.push_back({std::string(id), {std::move(value)}});
}

void Record::remove_property(NodeId node, std::string_view id) {
    if (const auto found = annotations_.find(node); found != annotations_.end()) {
        std::erase_if(found->second.properties,
                      [&](const Property& property) { return property.id == id; });
    }
}

std::optional<Move> Record::move(NodeId node) const {
    const Node& held = nodes_.at(node);
    return held.stone == Stone::none ? std::nullopt
                                     : std::optional(Move{{held.x, held.y}, held.stone});
}

std::optional<NodeId> Record::parent(NodeId node) const {
    return node == root_node ? std::nullopt : std::optional(nodes_.at(node).parent);
}

std::optional<NodeId> Record::first_child(NodeId node) const {
    return unless_root(nodes_.at(node).first_child);
}

std::optional<NodeId> Record::next_sibling(NodeId node) const {
    return unless_root(nodes_.at(node).next_sibling);
}

std::optional<NodeId> Record::next_in_tree(NodeId node) const {
    std::optional<NodeId> next = first_child(node);
    for (; !next && node != root_node; node = nodes_[node].parent) {
        next = next_sibling(node);
    }
    return next;
}

const Annotation& Record::annotation(NodeId node) const {
    static const Annotation nothing;
    const auto found = annotations_.find(node);
    return found == annotations_.end() ? nothing : found->second;
}

NodeId Record::append(NodeId parent, std::optional<Move> move) {
    const auto node = static_cast<NodeId>(nodes_.size());
    const NodeId before = std::exchange(nodes_.at(parent).last_child, node);
    (before == root_node ? nodes_[parent].first_child : nodes_[before].next_sibling) = node;
    const Move held = move.value_or(Move{});
    nodes_.push_back({.parent = parent,
                      .x = static_cast<std::int8_t>(held.point.x),
                      .y = static_cast<std::int8_t>(held.point.y),
                      .stone = held.stone});
    return node;
}

void Record::promote(NodeId node) {
    for (; node != root_node; node = nodes_[node].parent) {
        Node& parent = nodes_[nodes_.at(node).parent];
        if (parent.first_child == node) {
            continue;
        }
        NodeId before = parent.first_child;
        while (nodes_[before].next_sibling != node) {
            before = nodes_[before].next_sibling;
        }
        nodes_[before].next_sibling = std::exchange(nodes_[node].next_sibling, parent.first_child);
        parent.first_child = node;
        parent.last_child = parent.last_child == node ? before : parent.last_child;
    }
}

} // namespace cinque
