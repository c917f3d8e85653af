#include "core/records/game_tree.hpp"

#include "core/records/movers.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace cinque {
namespace {

constexpr std::size_t end_of_line = std::numeric_limits<std::size_t>::max();

bool is_on_main_line(const Record& record, NodeId node) {
    for (auto parent = record.parent(node); parent; node = *parent, parent = record.parent(node)) {
        if (record.first_child(*parent) != node) {
            return false;
        }
    }
    return true;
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
    go_to(static_cast<std::size_t>(std::ranges::find(line_.nodes, node) - line_.nodes.begin()));
}

bool GameTree::play(Point point, std::string player) {
    if (!is_playable()) {
        throw Error(is_over() ? message("The game is already over.")
                              : message("No move can be played here."));
    }
    Game(game()).play(point); // Only for its Error.
    const std::size_t nodes_before = record_.node_count();
    const NodeId played = record_.play(node(), {point, game().to_move()});
    const bool is_new = record_.node_count() > nodes_before;
    if (is_new || new_line_ == NewLine::becomes_main) {
        set_player_of(record_, played, std::move(player));
        ++revision_;
    }
    follow(played);
    if (new_line_ == NewLine::becomes_main) {
        make_main_line();
    }
    return is_new;
}

void GameTree::end_with(Outcome outcome) {
    // A node without a move ends the main line where other moves follow.
    const NodeId end = record_.first_child(node()) ? record_.append(node(), std::nullopt) : node();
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

void GameTree::take_line(NodeId node, std::size_t cursor) {
    line_ = record_.line(node);
    go_to(cursor);
}

} // namespace cinque
