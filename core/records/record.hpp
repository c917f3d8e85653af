// A game with its variations and comments: a tree in the shape of SGF, which also keeps what
// Cinque does not show.
#pragma once

#include "core/game/game.hpp"
#include "core/game/symmetry.hpp"
#include "core/records/header.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cinque {

// Names a node for as long as its record, or a copy of it, lives.
using NodeId = std::uint32_t;
inline constexpr NodeId root_node = 0; // Never holds a move.

// Where a side that passes plays.
inline constexpr Point pass_point{-1, -1};

// An SGF property that Cinque has no use for. The id is capital letters. The points that it names
// do not turn with the record: turned_value() gives them as they are on the board.
struct Property {
    std::string id;
    std::vector<std::string> values;

    friend bool operator==(const Property&, const Property&) = default;
};

// What a node holds besides a move. Only a node without a move sets up stones or the turn.
struct Annotation {
    std::string comment;
    std::vector<Move> set_up; // Stone::none clears its point.
    Stone to_move = Stone::none;
    std::vector<Property> properties;

    [[nodiscard]] bool changes_position() const {
        return !set_up.empty() || to_move != Stone::none;
    }
    friend bool operator==(const Annotation&, const Annotation&) = default;
};

// One path through a record, as a game. A pass, a second move by one side or stones set up in
// mid-game cut a path into stretches: a RecordLine is one of them, and starts from the position so
// far.
struct RecordLine {
    Game game = Game();                // With its cursor at the end.
    std::vector<NodeId> nodes;         // For each cursor: the start's node, then each move's.
    std::vector<std::string> comments; // For each cursor.
    // The nodes that have a comment or a property, each with the cursor at which it shows. A node
    // without a move shows together with the move before it.
    std::vector<std::pair<std::size_t, NodeId>> annotated{};
    // A node of the stretch before and of the stretch after, to pass to Record::line().
    std::optional<NodeId> earlier;
    std::optional<NodeId> later;
    // Why the line is cut or not judged. Empty for an ordinary game.
    Message note;
    // Play can go on from the cursors below this. It matters where the game is not judged.
    std::size_t playable_cursors = std::numeric_limits<std::size_t>::max();

    [[nodiscard]] std::vector<NodeId> annotated_at_cursor() const;
};

// A copy is cheap, and another thread may read it: the two share each annotation until one of them
// changes it.
class Record {
public:
    explicit Record(int size = default_board_size, Rule rule = Rule::freestyle);
    // Takes the set-up stones and all moves, wherever the cursor is.
    explicit Record(const Game& game);

    Header header;

    // The line through `node`, continued along first children. By default, the main line.
    [[nodiscard]] RecordLine line(NodeId node = root_node) const;
    // The nodes of the moves that can follow `node`, the main one first.
    [[nodiscard]] std::vector<NodeId> variations(NodeId node) const;
    // The node of this move after `node`. A new one becomes the last variation.
    NodeId play(NodeId node, Move move);

    // The stated result, or else what the main line shows.
    [[nodiscard]] Outcome outcome() const;

    [[nodiscard]] const std::string& comment(NodeId node) const { return annotation(node).comment; }
    void set_comment(NodeId node, std::string text) { annotate(node).comment = std::move(text); }
    // The first value of one of Annotation::properties.
    [[nodiscard]] std::optional<std::string> property(NodeId node, std::string_view id) const;
    void set_property(NodeId node, std::string_view id, std::string value);
    void remove_property(NodeId node, std::string_view id);
    // All values, also of a property that the node repeats. Setting none takes it away. The points
    // in them are not turned: see Property.
    [[nodiscard]] std::vector<std::string> values(NodeId node, std::string_view id) const;
    void set_values(NodeId node, std::string_view id, std::vector<std::string> values);

    // The bare tree, in which some nodes have no move.
    [[nodiscard]] std::optional<Move> move(NodeId node) const {
        const Node& held = nodes_.at(node);
        return held.stone == Stone::none ? std::nullopt
                                         : std::optional(Move{{held.x, held.y}, held.stone});
    }
    [[nodiscard]] std::optional<NodeId> parent(NodeId node) const;
    [[nodiscard]] std::optional<NodeId> first_child(NodeId node) const {
        return unless_root(nodes_.at(node).first_child);
    }
    [[nodiscard]] std::optional<NodeId> next_sibling(NodeId node) const {
        return unless_root(nodes_.at(node).next_sibling);
    }
    // The next node in a walk of the whole tree, parents first.
    [[nodiscard]] std::optional<NodeId> next_in_tree(NodeId node) const;
    [[nodiscard]] const Annotation& annotation(NodeId node) const;
    // Do not keep the reference while the record is copied.
    Annotation& annotate(NodeId node);
    // Adds a last child. The move is on the board, or a pass.
    NodeId append(NodeId parent, std::optional<Move> move);
    // Makes the path to `node` the main line. The others keep their order.
    void promote(NodeId node);
    // Which of its parent's children the node is, from 0. Nothing if it has been taken out.
    [[nodiscard]] std::optional<std::size_t> place_of(NodeId node) const;
    // Moves a node, other than the root, among its siblings. Nothing takes it out of the tree with
    // all below it, but they keep their ids and can be put back.
    void place(NodeId node, std::optional<std::size_t> place);
    // Moves the stones. Labels and marks follow through properties_turn(), since rewriting all
    // those of a large tree would stall the window. Comments stay as they are.
    void turn(Symmetry symmetry);
    // All turns so far. It takes a point that a property names to its place on the board.
    [[nodiscard]] Symmetry properties_turn() const { return properties_turn_; }
    // Counts those that have been taken out too, so every id is below it.
    [[nodiscard]] std::size_t node_count() const { return nodes_.size(); }
    void reserve(std::size_t nodes) { nodes_.reserve(nodes); }

private:
    // Flat and small, so that nothing recurses and 100,000 games fit in memory. The root is
    // nobody's child or sibling, so there its id means "none".
    struct Node {
        NodeId parent = root_node;
        NodeId first_child = root_node;
        NodeId last_child = root_node;
        NodeId next_sibling = root_node;
        std::int8_t x = 0;
        std::int8_t y = 0;
        Stone stone = Stone::none;
    };

    // The annotations of neighbouring ids, up to the last that has one. Copies of the record share
    // whole pages, so that copying need not visit each annotation.
    using Page = std::vector<std::shared_ptr<Annotation>>;
    static constexpr std::size_t page_size = 256;

    static std::optional<NodeId> unless_root(NodeId node) {
        return node == root_node ? std::nullopt : std::optional(node);
    }
    [[nodiscard]] std::vector<NodeId> next_moves(NodeId node, bool past_set_up) const;
    void take_out(NodeId node);

    std::vector<Node> nodes_{Node{}};
    std::vector<std::shared_ptr<Page>> pages_; // Null where no node has an annotation.
    Symmetry properties_turn_ = Symmetry::identity;
};

} // namespace cinque
