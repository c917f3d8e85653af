#include "core/records/game_tree.hpp"

#include "core/records/main_line.hpp"
#include "core/records/movers.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace cinque {
namespace {

constexpr std::size_t end_of_line = std::numeric_limits<std::size_t>::max();

// The node itself, or else the nearest one above it that is still in the tree.
NodeId nearest_in_tree(const Record& record, NodeId node) {
    NodeId nearest = node;
    for (auto parent = record.parent(node); parent; node = *parent, parent = record.parent(node)) {
        nearest = record.place_of(node) ? nearest : *parent;
    }
    return nearest;
}

// Takes out what has been added since the record had `count` nodes.
Edit removal_of_new_nodes(const Record& record, std::size_t count) {
    Edit edit;
    for (auto node = static_cast<NodeId>(record.node_count()); node-- > count;) {
        if (*record.parent(node) < count) {
            edit.emplace_back(PlaceChange{node});
        }
    }
    return edit;
}

} // namespace

GameTree::GameTree(Record record, NewLine new_line, NodeId node)
    : record_(std::move(record)), new_line_(new_line), line_(record_.line(node)) {}

Outcome GameTree::outcome() const {
    const bool ends_main_line =
        !game().can_redo() && !line_.later && is_on_main_line(record_, node());
    return ends_main_line && !game().is_over() ? record_.header.stated_outcome
                                               : Outcome{game().result()};
}

bool GameTree::is_playable() const {
    // Somebody's resignation is no reason not to try how their game could have gone on.
    const bool has_ended = new_line_ == NewLine::becomes_main ? is_over() : game().is_over();
    return !has_ended && game().cursor() < line_.playable_cursors;
}

std::vector<Variation> GameTree::variations() const {
    std::vector<Variation> found;
    for (const NodeId next : record_.variations(node())) {
        if (const Point point = record_.move(next)->point; game().board().is_free(point)) {
            found.push_back({point, next});
        }
    }
    if (found.size() == 1 && game().can_redo()) {
        found.clear();
    }
    return found;
}

void GameTree::go_by(int moves) {
    if (moves < 0 && !game().can_undo() && line_.earlier) {
        take_line(*line_.earlier, end_of_line);
    } else if (moves > 0 && !game().can_redo() && line_.later) {
        take_line(*line_.later, 0);
    } else {
        go_to(static_cast<std::size_t>(std::max(static_cast<int>(game().cursor()) + moves, 0)));
    }
}

void GameTree::follow(NodeId node) {
    line_ = record_.line(node);
    // A node without a move shows with the move before it.
    for (std::optional above = node; above; above = record_.parent(*above)) {
        if (const auto found = std::ranges::find(line_.nodes, *above); found != line_.nodes.end()) {
            go_to(static_cast<std::size_t>(found - line_.nodes.begin()));
            return;
        }
    }
    go_to(0);
}

bool GameTree::play(Point point, std::string player, std::optional<NodeId> from) {
    if (!is_playable()) {
        throw Error(is_over() ? message("The game is already over.")
                              : message("No move can be played here."));
    }
    Game(game()).play(point); // Only for its Error.
    const State before = state();
    const std::size_t nodes_before = record_.node_count();
    const NodeId played = record_.play(from.value_or(node()), {point, game().to_move()});
    const bool is_new = record_.node_count() > nodes_before;
    if (is_new || new_line_ == NewLine::becomes_main) {
        set_player_of(record_, played, std::move(player));
        ++revision_;
    }
    follow(played);
    if (new_line_ == NewLine::becomes_main) {
        make_main_line();
        version_ = is_new ? revision_ : version_;
    } else if (is_new) {
        note_edit(removal_of_new_nodes(record_, nodes_before), before);
    }
    return is_new;
}

void GameTree::end_with(Outcome outcome, std::optional<NodeId> from) {
    const NodeId last = from.value_or(node());
    // A node without a move ends the main line where other moves follow.
    const NodeId end = record_.first_child(last) ? record_.append(last, std::nullopt) : last;
    record_.promote(end);
    record_.header.stated_outcome = outcome;
    ++revision_;
    take_line(end, end_of_line);
}

bool GameTree::take_back_ending() {
    if (new_line_ != NewLine::becomes_main || record_.header.stated_outcome == Outcome()) {
        return false;
    }
    record_.header.stated_outcome = {};
    NodeId end = root_node;
    while (const std::optional<NodeId> next = record_.first_child(end)) {
        end = *next;
    }
    // The node that end_with() put before other moves.
    if (record_.next_sibling(end) && !record_.move(end) &&
        record_.annotation(end) == Annotation()) {
        record_.place(end, std::nullopt);
        take_line(last_node(), game().cursor());
    }
    ++revision_;
    return true;
}

void GameTree::make_main_line() {
    if (!is_on_main_line(record_, last_node())) {
        record_.promote(last_node());
        record_.header.stated_outcome = {}; // It was the other line's.
        ++revision_;
    }
}

void GameTree::edit(const std::function<void(Record&)>& change) {
    change(record_);
    ++revision_;
    take_line(last_node(), game().cursor());
}

void GameTree::apply(Edit edit) {
    if (edit.empty()) {
        return;
    }
    const State before = state();
    Edit undo = apply_edit(record_, std::move(edit));
    // No program, Cinque included, would open the file again.
    if (const std::optional<NodeId> repeated =
            replay_main_line(record_, Rule::freestyle).repeated) {
        apply_edit(record_, std::move(undo));
        throw Error(message("That would give the game a main line that plays {0} twice.",
                            record_.move(*repeated)->point));
    }
    const NodeId current = node();
    if (const NodeId kept = nearest_in_tree(record_, before.last_node); kept == before.last_node) {
        take_line(kept, before.cursor);
    } else {
        follow(nearest_in_tree(record_, current));
    }
    note_edit(std::move(undo), before);
}

void GameTree::add_line(std::span<const Point> moves) {
    Game checked = game();
    for (const Point point : moves) {
        checked.play(point);
    }
    const State before = state();
    const std::size_t nodes_before = record_.node_count();
    NodeId last = node();
    for (std::size_t index = 0; index < moves.size(); ++index) {
        last = record_.play(last, {moves[index], checked.mover(before.cursor + index)});
    }
    follow(last);
    if (record_.node_count() > nodes_before) {
        note_edit(removal_of_new_nodes(record_, nodes_before), before);
    }
}

void GameTree::withdraw_edit() {
    undo_edit();
    redo_steps_.clear();
}

void GameTree::note_edit(Edit undo, const State& before) {
    new_line_ = NewLine::becomes_variation;
    version_ = ++revision_;
    undo_steps_.push_back({std::move(undo), state(), before});
    redo_steps_.clear();
}

void GameTree::take_step(std::vector<Step>& steps, std::vector<Step>& opposite_steps) {
    if (steps.empty()) {
        return;
    }
    Step step = std::move(steps.back());
    steps.pop_back();
    opposite_steps.push_back({apply_edit(record_, std::move(step.edit)), step.to, step.from});
    ++revision_;
    version_ = step.to.version;
    take_line(step.to.last_node, step.to.cursor);
}

void GameTree::take_line(NodeId node, std::size_t cursor) {
    line_ = record_.line(node);
    go_to(cursor);
}

} // namespace cinque
