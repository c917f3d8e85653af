// Visits every position of a record in which a move is played or a line ends.
#pragma once

#include "core/records/record.hpp"
#include "core/study/explorer/position_key.hpp"

#include <functional>
#include <optional>

namespace cinque {

struct VisitedPosition {
    const PositionKey& key;
    int stones = 0;
    Stone to_move = Stone::black;
    NodeId node = root_node;   // After which the board is so.
    std::optional<Point> next; // Nothing where the line ends.
    bool is_main_line = true;  // Together with `next`.
};

// The whole main line comes first. A position is visited once for each move that follows it. A line
// that plays a point twice ends before that move.
void walk_positions(const Record& record, const std::function<void(const VisitedPosition&)>& visit);

} // namespace cinque
