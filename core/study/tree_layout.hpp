// Where a tree's moves go in a diagram that reads from left to right. Every alternative to a move
// of the current line is there, each with its own main line. The rest stays folded, so the work
// does not grow with the tree.
#pragma once

#include "core/records/game_tree.hpp"
#include "core/study/edits.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace cinque {

// The start, a move, a pass, or a node that sets stones up.
struct TreeCell {
    NodeId node = root_node;
    int column = 0;
    int row = 0;
    int parent_row = 0;      // Its parent is in the column before.
    bool is_on_line = false; // On the current one.
    bool is_sloping = false; // It is its parent's main move, and lower only to pass other cells.
    bool is_folded = false;  // Moves follow it that have no cell.

    friend bool operator==(const TreeCell&, const TreeCell&) = default;
};

struct TreeLayout {
    std::vector<TreeCell> cells; // Those of the current line come first, one for each column.
    std::size_t current = 0;     // The current node's cell.
    int columns = 0;
    int rows = 0;
};

TreeLayout lay_out_tree(const GameTree& tree);

// Goes to a cell's node. The current line stays, if the node is on it.
void go_to_cell(GameTree& tree, NodeId node);

// The first move of the variation above or below the one that the current move is in.
std::optional<NodeId> neighbouring_variation(const GameTree& tree, Shift shift);

} // namespace cinque
