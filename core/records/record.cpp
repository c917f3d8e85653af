#include "core/records/record.hpp"

#include "core/records/main_line.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// Makes the item if it is missing, and copies it if another record shares it.
template <class Item>
Item& unshared_item(std::vector<std::shared_ptr<Item>>& items, std::size_t index) {
    items.resize(std::max(items.size(), index + 1));
    std::shared_ptr<Item>& held = items[index];
    // Counted through a second pointer, because only letting go of one orders this thread's writes
    // after the reads of a thread that has just dropped its copy.
    if (std::shared_ptr(held).use_count() != 2) {
        held = held ? std::make_shared<Item>(*held) : std::make_shared<Item>();
    }
    return *held;
}

template <class Item>
const Item* item_or_null(const std::vector<std::shared_ptr<Item>>& items, std::size_t index) {
    return index < items.size() ? items[index].get() : nullptr;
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
    set_values(node, id, {std::move(value)});
}

void Record::remove_property(NodeId node, std::string_view id) {
    if (const std::vector<Property>& held = annotation(node).properties;
        std::ranges::find(held, id, &Property::id) != held.end()) {
        std::erase_if(annotate(node).properties,
                      [&](const Property& property) { return property.id == id; });
    }
}

std::vector<std::string> Record::values(NodeId node, std::string_view id) const {
    std::vector<std::string> all;
    for (const Property& property : annotation(node).properties) {
        if (property.id == id) {
            all.insert(all.end(), property.values.begin(), property.values.end());
        }
    }
    return all;
}

void Record::set_values(NodeId node, std::string_view id, std::vector<std::string> values) {
    remove_property(node, id);
    if (!values.empty()) {
        annotate(node).properties.push_back({std::string(id), std::move(values)});
    }
}

std::optional<NodeId> Record::parent(NodeId node) const {
    return node == root_node ? std::nullopt : std::optional(nodes_.at(node).parent);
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
    const Page* const page = item_or_null(pages_, node / page_size);
    const Annotation* const held =
        page != nullptr ? item_or_null(*page, node % page_size) : nullptr;
    return held != nullptr ? *held : nothing;
}

Annotation& Record::annotate(NodeId node) {
    return unshared_item(unshared_item(pages_, node / page_size), node % page_size);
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
        place(node, 0);
    }
}

std::optional<std::size_t> Record::place_of(NodeId node) const {
    std::size_t index = 0;
    for (auto child = first_child(nodes_.at(node).parent); child; child = next_sibling(*child)) {
        if (child == node) {
            return index;
        }
        ++index;
    }
    return std::nullopt;
}

void Record::place(NodeId node, std::optional<std::size_t> place) {
    take_out(node);
    if (!place) {
        return;
    }
    Node& parent = nodes_[nodes_[node].parent];
    NodeId* link = &parent.first_child;
    for (std::size_t index = 0; index < *place && *link != root_node; ++index) {
        link = &nodes_[*link].next_sibling;
    }
    nodes_[node].next_sibling = std::exchange(*link, node);
    if (nodes_[node].next_sibling == root_node) {
        parent.last_child = node;
    }
}

void Record::take_out(NodeId node) {
    Node& parent = nodes_[nodes_.at(node).parent];
    NodeId before = root_node;
    for (NodeId* link = &parent.first_child; *link != root_node;
         link = &nodes_[before].next_sibling) {
        if (*link == node) {
            *link = std::exchange(nodes_[node].next_sibling, root_node);
            parent.last_child = parent.last_child == node ? before : parent.last_child;
            return;
        }
        before = *link;
    }
}

void Record::turn(Symmetry symmetry) {
    properties_turn_ = compose(properties_turn_, symmetry);
    for (Node& node : nodes_) {
        if (const Point point{node.x, node.y}; point != pass_point) {
            const Point turned = apply(symmetry, point, header.size);
            node.x = static_cast<std::int8_t>(turned.x);
            node.y = static_cast<std::int8_t>(turned.y);
        }
    }
    for (NodeId node = root_node; node < nodes_.size(); ++node) {
        // Asking the node first spares a look at each move's annotation, which is far in memory.
        if (nodes_[node].stone == Stone::none && !annotation(node).set_up.empty()) {
            for (Move& stone : annotate(node).set_up) {
                stone.point = apply(symmetry, stone.point, header.size);
            }
        }
    }
}

} // namespace cinque
