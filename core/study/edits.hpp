// The edits that a user makes at a tree's current node. Each is empty where it would change
// nothing.
#pragma once

#include "core/records/game_tree.hpp"
#include "core/records/markup.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace cinque {

// Makes the line on the board the main one. Whenever this edit or the next two give the main line
// another branch, they clear a stated result.
Edit promote_line(const GameTree& tree);

enum class Shift : std::uint8_t { up, down };

// Moves the variation that the current move is in past its neighbour.
Edit shift_variation(const GameTree& tree, Shift shift);

// Takes out the current move and all that follows it.
Edit delete_move(const GameTree& tree);
std::size_t moves_to_delete(const GameTree& tree);

// With the points that a saved review's sentences name.
Edit turn_game(const Record& record, Symmetry symmetry);

Edit write_comment(const GameTree& tree, const std::string& text);

// Puts the shape on the point, or takes it off if it is there.
Edit toggle_shape(const GameTree& tree, Point point, MarkupKind shape);
// Puts the first unused letter on the point, or takes its label off.
Edit toggle_letter(const GameTree& tree, Point point);
// The point's label, or an empty text. Setting an empty text takes it off.
std::string label_at(const GameTree& tree, Point point);
Edit set_label_at(const GameTree& tree, Point point, const std::string& text);

// A result in a file's own words, such as "Void", which no Outcome can stand for.
std::optional<std::string> result_in_words(const Record& record);
// Such words stay only with `keeps_words`.
Edit change_details(const Record& record, HeaderChange details, bool keeps_words = false);

// Makes one edit of all that is typed into a comment in one go.
class CommentWriter {
public:
    void write(GameTree& tree, const std::string& text);
    // The next text is another edit. Call it also when the tree is replaced.
    void finish() { version_.reset(); }

private:
    std::optional<std::uint64_t> version_; // Of the tree, after the last text.
    NodeId node_ = root_node;
};

} // namespace cinque
