// The record of the game on a table. If the game was opened from a record, that one is kept, with
// its comments and variations, and every new move joins it.
#pragma once

#include "core/play/table.hpp"
#include "core/records/record.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace cinque {

struct Variation {
    Point point;
    NodeId node = root_node;
};

class Scoresheet {
public:
    // Make it before the table's other listeners, which then find it up to date.
    explicit Scoresheet(Table& table);
    Scoresheet(const Scoresheet&) = delete;
    Scoresheet& operator=(const Scoresheet&) = delete;

    // Returns the line through `node`, for the caller to start the table with.
    Game open(Record record, NodeId node, bool has_new_moves = false);
    // Call it before the table starts a game of its own.
    void close();

    // Both are null unless a record is open.
    [[nodiscard]] const Record* opened() const { return record_ ? &*record_ : nullptr; }
    [[nodiscard]] const Line* line() const { return record_ ? &line_ : nullptr; }
    // Whether the open record has moves that its file has not.
    [[nodiscard]] bool has_new_moves() const { return has_new_moves_; }
    void mark_saved() { has_new_moves_ = false; }

    // The open record, or else a new one of the table's game.
    [[nodiscard]] Record record() const;
    // The node of record() at which the table's line ends.
    [[nodiscard]] NodeId last_node() const;
    // The moves that follow the cursor, unless the line's own is the only one.
    [[nodiscard]] std::vector<Variation> variations() const;

    void follow(const Variation& variation);
    // Negative is back. It stops at the game's ends.
    void step(int moves);
    void choose_rule(Rule rule);

private:
    Game take_line(NodeId node, std::size_t cursor);
    void add_last_move();

    Table& table_;
    std::optional<Record> record_;
    Line line_;
    bool has_new_moves_ = false;
};

} // namespace cinque
