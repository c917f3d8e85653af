#include "core/study/tree_layout.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// The alternatives of a larger fork stay folded, since their lines would crowd each other.
constexpr std::size_t most_unfolded_branches = 5;

bool has_cell(const Record& record, NodeId node) {
    return node == root_node || record.move(node) || record.annotation(node).changes_position();
}

struct Branches {
    std::vector<NodeId> nodes; // Those with a cell that come next.
    bool line_ends = false;    // As at a resignation: all of them are variations.
};

Branches branches_of(const Record& record, NodeId node) {
    Branches found;
    std::vector<std::optional<NodeId>> waiting{record.first_child(node)};
    while (!waiting.empty()) {
        const std::optional<NodeId> next = waiting.back();
        waiting.pop_back();
        if (!next) {
            continue;
        }
        waiting.push_back(record.next_sibling(*next));
        if (has_cell(record, *next)) {
            found.nodes.push_back(*next);
        } else if (const std::optional<NodeId> child = record.first_child(*next)) {
            waiting.push_back(child);
        } else if (found.nodes.empty()) {
            found.line_ends = true;
        }
    }
    return found;
}

// The nodes with a cell from the root down to `node`.
std::vector<NodeId> cells_down_to(const Record& record, NodeId node) {
    std::vector<NodeId> path;
    for (std::optional above = node; above; above = record.parent(*above)) {
        if (has_cell(record, *above)) {
            path.push_back(*above);
        }
    }
    std::ranges::reverse(path);
    return path;
}

// A move's first branch goes straight on, and each other starts a row lower. The later columns are
// laid out first, and a line from an earlier one slopes down to pass below them.
class TreeArranger {
public:
    explicit TreeArranger(const Record& record) : record_(record) {}

    TreeLayout arrange(NodeId current, NodeId last) && {
        while (const std::optional<NodeId> next = record_.first_child(last)) {
            last = *next;
        }
        const std::vector<NodeId> path = cells_down_to(record_, last);
        std::vector<Branches> forks;
        TreeCell cell{.is_on_line = true};
        for (const NodeId node : path) {
            cell.node = node;
            cell.parent_row = cell.row;
            if (!forks.empty()) {
                const std::vector<NodeId>& siblings = forks.back().nodes;
                cell.row += static_cast<int>(std::ranges::find(siblings, node) - siblings.begin()) +
                            (forks.back().line_ends ? 1 : 0);
                ++cell.column;
            }
            add(cell);
            forks.push_back(branches_of(record_, node));
        }
        for (std::size_t column = path.size(); column-- > 0;) {
            add_branches(layout_.cells[column], forks[column],
                         column + 1 < path.size() ? std::optional(layout_.cells[column + 1].row)
                                                  : std::nullopt);
        }
        layout_.current = cells_down_to(record_, current).size() - 1;
        return std::move(layout_);
    }

private:
    void add(const TreeCell& cell) {
        layout_.cells.push_back(cell);
        layout_.columns = std::max(layout_.columns, cell.column + 1);
        layout_.rows = std::max(layout_.rows, cell.row + 1);
        free_rows_.resize(static_cast<std::size_t>(layout_.columns));
        int& free_row = free_rows_[static_cast<std::size_t>(cell.column)];
        free_row = std::max(free_row, cell.row + 1);
    }

    [[nodiscard]] int first_free_row(int column) const {
        const auto index = static_cast<std::size_t>(column);
        return index < free_rows_.size() ? free_rows_[index] : 0;
    }

    // `parent` is a copy, since the cells grow.
    void add_branches(TreeCell parent, const Branches& branches, std::optional<int> line_row) {
        int row = parent.row + (branches.line_ends ? 1 : 0);
        for (const NodeId node : branches.nodes) {
            TreeCell first{node, parent.column + 1, row, parent.row};
            if (row != line_row && branches.nodes.size() > most_unfolded_branches) {
                first.is_folded = !branches_of(record_, node).nodes.empty();
                add(first);
            } else if (row != line_row) {
                add_branch(first, line_row && row < *line_row);
            }
            ++row;
        }
    }

    // Above the current line nothing is in the way.
    void add_branch(TreeCell first, bool is_above_line) {
        const auto least_row = [&](int column) {
            return is_above_line ? first.row : std::max(first.row, first_free_row(column));
        };
        std::vector line{first};
        for (;;) {
            const Branches next = branches_of(record_, line.back().node);
            const int column = line.back().column + 1;
            // It may fall by a row in each column.
            const bool goes_on = !next.nodes.empty() && !next.line_ends &&
                                 least_row(column) - first.row <= column - first.column;
            line.back().is_folded = next.nodes.size() > (goes_on ? 1U : 0U);
            if (!goes_on) {
                break;
            }
            line.push_back({next.nodes.front(), column, least_row(column)});
        }
        for (std::size_t index = line.size() - 1; index > 1; --index) {
            line[index - 1].row = std::max(line[index - 1].row, line[index].row - 1);
        }
        for (std::size_t index = 1; index < line.size(); ++index) {
            line[index].parent_row = line[index - 1].row;
            line[index].row = std::max(line[index].row, line[index].parent_row);
            line[index].is_sloping = line[index].row > line[index].parent_row;
        }
        for (const TreeCell& cell : line) {
            add(cell);
        }
    }

    const Record& record_;
    TreeLayout layout_;
    std::vector<int> free_rows_; // For each column: the row below all its cells so far.
};

} // namespace

TreeLayout lay_out_tree(const GameTree& tree) {
    return TreeArranger(tree.record()).arrange(tree.node(), tree.last_node());
}

void go_to_cell(GameTree& tree, NodeId node) {
    const std::vector<NodeId>& line = tree.line().nodes;
    if (const auto found = std::ranges::find(line, node); found != line.end()) {
        tree.go_to(static_cast<std::size_t>(found - line.begin()));
    } else {
        tree.follow(node);
    }
}

std::optional<NodeId> neighbouring_variation(const GameTree& tree, Shift shift) {
    const std::vector<NodeId> path = cells_down_to(tree.record(), tree.node());
    for (std::size_t index = path.size() - 1; index > 0; --index) {
        const std::vector<NodeId> siblings = branches_of(tree.record(), path[index - 1]).nodes;
        if (siblings.size() > 1) {
            const auto own = std::ranges::find(siblings, path[index]);
            if (shift == Shift::up ? own == siblings.begin() : own + 1 == siblings.end()) {
                break;
            }
            return shift == Shift::up ? own[-1] : own[1];
        }
    }
    return std::nullopt;
}

} // namespace cinque
