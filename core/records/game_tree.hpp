// A record and a place in it: every game on the board is one. Playing from an earlier move adds a
// variation, so only an edit drops a move, and every edit can be undone.
#pragma once

#include "core/records/edit.hpp"
#include "core/records/record.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cinque {

struct Variation {
    Point point;
    NodeId node = root_node;
};

// What a new move does to the main line.
enum class NewLine : std::uint8_t {
    becomes_main,      // In a game that is being played.
    becomes_variation, // In a record of somebody's game, which stays as it was.
};

class GameTree {
public:
    // Starts at the end of the line through `node`.
    explicit GameTree(Record record = Record(), NewLine new_line = NewLine::becomes_main,
                      NodeId node = root_node);
    explicit GameTree(const Game& game) : GameTree(Record(game)) { go_to(game.cursor()); }

    [[nodiscard]] const Record& record() const { return record_; }
    // Differs after every change to the record.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    // Names the moves and edits that the record has. Undoing an edit brings the version before it
    // back, and edit() changes none.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    [[nodiscard]] NewLine new_line() const { return new_line_; }
    // The line through the current node. Its game has its cursor there.
    [[nodiscard]] const RecordLine& line() const { return line_; }
    [[nodiscard]] const Game& game() const { return line_.game; }
    [[nodiscard]] NodeId node() const { return line_.nodes[game().cursor()]; }
    [[nodiscard]] NodeId last_node() const { return line_.nodes.back(); }

    // At the current node: what the board shows or, where the main line ends, the record says.
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool is_over() const { return outcome().result != Result::unfinished; }
    // Whether a move can be played at the current node.
    [[nodiscard]] bool is_playable() const;
    // The moves that follow the current node, unless the line's own is the only one.
    [[nodiscard]] std::vector<Variation> variations() const;

    // These two stop at the line's ends. Negative is back.
    void go_to(std::size_t cursor) { line_.game.go_to(cursor); }
    void go_by(int moves);
    // Goes to any node, and takes up its line.
    void follow(NodeId node);

    // Plays for the side to move, and returns whether the record lacked that move. Throws an Error
    // that says why it cannot be played. Here and in end_with(), `from` is a node without a move
    // that follows the current one and stands in for it, such as a choice of colour.
    bool play(Point point, std::string player = {}, std::optional<NodeId> from = {});
    // Makes the current node the end of the main line, for a cause that the board does not show.
    void end_with(Outcome outcome, std::optional<NodeId> from = {});
    // Takes back such an ending of a game that is being played. Returns whether there was one.
    bool take_back_ending();
    void make_main_line();
    // For Cinque's own bookkeeping, which is not undone and must take no node out. The current node
    // stays, if the line still reaches it.
    void edit(const std::function<void(Record&)>& change);

    // The user's edits. From the first one on, the tree is a study: a new line becomes a variation,
    // and each new move is an edit too. One that throws an Error has changed nothing.
    void apply(Edit edit);
    // Plays from the current node and goes to the last of these moves, which is an edit only if one
    // is new. Unlike play(), it goes on past a resignation, and in a line that is not judged.
    void add_line(std::span<const Point> moves);
    [[nodiscard]] bool can_undo_edit() const { return !undo_steps_.empty(); }
    [[nodiscard]] bool can_redo_edit() const { return !redo_steps_.empty(); }
    // These two go to where the edit was made.
    void undo_edit() { take_step(undo_steps_, redo_steps_); }
    void redo_edit() { take_step(redo_steps_, undo_steps_); }
    // Undoes the last edit for good.
    void withdraw_edit();

private:
    struct State {
        NodeId last_node = root_node;
        std::size_t cursor = 0;
        std::uint64_t version = 0;
    };

    // Its edit leads from one state to the other.
    struct Step {
        Edit edit;
        State from;
        State to;
    };

    [[nodiscard]] State state() const { return {last_node(), game().cursor(), version_}; }
    void take_line(NodeId node, std::size_t cursor);
    void note_edit(Edit undo, const State& before);
    void take_step(std::vector<Step>& steps, std::vector<Step>& opposite_steps);

    Record record_;
    NewLine new_line_;
    RecordLine line_;
    std::uint64_t revision_ = 0;
    std::uint64_t version_ = 0;
    std::vector<Step> undo_steps_;
    std::vector<Step> redo_steps_;
};

} // namespace cinque
