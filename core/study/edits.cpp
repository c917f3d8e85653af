#include "core/study/edits.hpp"

#include "core/records/main_line.hpp"
#include "core/review/saved_review.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace cinque {
namespace {

constexpr const char* result_id = "RE";

Edit put_markup(const GameTree& tree, Point point, const std::optional<Markup>& next) {
    if (const Board& board = tree.game().board(); !board.contains(point)) {
        throw Error(off_the_board(to_string(point), board.size()));
    }
    return markup_edit(tree.record(), tree.line(), point, next);
}

// For an edit that gives the main line another branch: a stated result was the other one's.
Edit with_result_cleared(const Record& record, Edit edit) {
    if (!edit.empty() && record.header.stated_outcome != Outcome()) {
        HeaderChange details = details_of(record.header);
        details.stated_outcome = {};
        edit.emplace_back(std::move(details));
    }
    return edit;
}

// A to Z, and then numbers.
std::string unused_letter(const std::vector<Markup>& markup) {
    constexpr int letters = 26;
    for (int index = 0;; ++index) {
        std::string text = index < letters ? std::string(1, static_cast<char>('A' + index))
                                           : std::to_string(index + 1);
        if (std::ranges::find(markup, text, &Markup::text) == markup.end()) {
            return text;
        }
    }
}

} // namespace

Edit promote_line(const GameTree& tree) {
    const Record& record = tree.record();
    Edit edit;
    for (NodeId node = tree.last_node(); node != root_node; node = *record.parent(node)) {
        if (record.first_child(*record.parent(node)) != node) {
            edit.emplace_back(PlaceChange{node, 0});
        }
    }
    return with_result_cleared(record, std::move(edit));
}

Edit shift_variation(const GameTree& tree, Shift shift) {
    const Record& record = tree.record();
    for (NodeId node = tree.node(); node != root_node; node = *record.parent(node)) {
        const std::size_t place = *record.place_of(node);
        const bool is_last = !record.next_sibling(node);
        if (place == 0 && is_last) {
            continue;
        }
        if (shift == Shift::up ? place == 0 : is_last) {
            break;
        }
        const std::size_t next = shift == Shift::up ? place - 1 : place + 1;
        const Edit edit{PlaceChange{node, next}};
        const bool changes_main_line =
            std::min(place, next) == 0 && is_on_main_line(record, *record.parent(node));
        return changes_main_line ? with_result_cleared(record, edit) : edit;
    }
    return {};
}

Edit delete_move(const GameTree& tree) {
    const Record& record = tree.record();
    const NodeId node = tree.node();
    const Edit edit = node == root_node ? Edit() : Edit{PlaceChange{node}};
    const bool changes_main_line = record.next_sibling(node) && is_on_main_line(record, node);
    return changes_main_line ? with_result_cleared(record, edit) : edit;
}

Edit turn_game(const Record& record, Symmetry symmetry) {
    Edit edit = turned_review_comments(record, symmetry);
    edit.emplace_back(symmetry);
    return edit;
}

std::size_t moves_to_delete(const GameTree& tree) {
    const Record& record = tree.record();
    std::size_t count = 0;
    for (std::vector waiting{tree.node()}; !waiting.empty();) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        count += record.move(node) ? 1U : 0U;
        for (auto child = record.first_child(node); child; child = record.next_sibling(*child)) {
            waiting.push_back(*child);
        }
    }
    return count;
}

Edit write_comment(const GameTree& tree, const std::string& text) {
    Edit edit;
    if (text == tree.line().comments[tree.game().cursor()]) {
        return edit;
    }
    // The comments of nodes without a move were shown as a part of this one, so `text` has them.
    for (const NodeId node : tree.line().annotated_at_cursor()) {
        if (node != tree.node() && !tree.record().comment(node).empty()) {
            edit.emplace_back(CommentChange{node, {}});
        }
    }
    edit.emplace_back(CommentChange{tree.node(), text});
    return edit;
}

Edit toggle_shape(const GameTree& tree, Point point, MarkupKind shape) {
    const Markup markup{point, shape};
    const bool is_there = std::ranges::count(markup_at(tree.record(), tree.line()), markup) > 0;
    return put_markup(tree, point, is_there ? std::nullopt : std::optional(markup));
}

Edit toggle_letter(const GameTree& tree, Point point) {
    return set_label_at(
        tree, point,
        label_at(tree, point).empty() ? unused_letter(markup_at(tree.record(), tree.line())) : "");
}

std::string label_at(const GameTree& tree, Point point) {
    for (const Markup& markup : markup_at(tree.record(), tree.line())) {
        if (markup.point == point && markup.kind == MarkupKind::label) {
            return markup.text;
        }
    }
    return {};
}

Edit set_label_at(const GameTree& tree, Point point, const std::string& text) {
    const Markup label{point, MarkupKind::label, std::string(trim(text))};
    if (label.text == label_at(tree, point)) {
        return {};
    }
    return put_markup(tree, point, label.text.empty() ? std::nullopt : std::optional(label));
}

std::optional<std::string> result_in_words(const Record& record) {
    return record.property(root_node, result_id);
}

Edit change_details(const Record& record, HeaderChange details, bool keeps_words) {
    for (std::string* text : {&details.black, &details.white, &details.event, &details.date}) {
        *text = std::string(trim(*text));
    }
    // A result that the board shows is left to the board, so that it follows later edits.
    if (details.stated_outcome == Outcome{replay_main_line(record, record.header.rule).result}) {
        details.stated_outcome = {};
    }
    Edit edit;
    if (details != details_of(record.header)) {
        edit.emplace_back(std::move(details));
    }
    if (!keeps_words && result_in_words(record)) {
        edit.emplace_back(PropertyChange{root_node, result_id});
    }
    return edit;
}

void CommentWriter::write(GameTree& tree, const std::string& text) {
    if (version_ == tree.version() && node_ == tree.node()) {
        tree.withdraw_edit();
    }
    Edit edit = write_comment(tree, text);
    const bool changes = !edit.empty();
    tree.apply(std::move(edit));
    version_ = changes ? std::optional(tree.version()) : std::nullopt;
    node_ = tree.node();
}

} // namespace cinque
