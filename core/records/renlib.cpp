#include "core/records/renlib.hpp"

#include "core/game/notation.hpp"
#include "core/records/board_limits.hpp"
#include "core/records/charsets.hpp"
#include "core/records/main_line.hpp"
#include "core/records/sgf/values.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace cinque {
namespace {

constexpr std::string_view renlib_signature = "\xFFRenLib\xFF";
constexpr std::size_t renlib_header_bytes = 20;
constexpr unsigned renlib_major_version = 3;
constexpr int renlib_board_size = 15;

namespace renlib_flag {
constexpr unsigned more_flags = 0x01;
constexpr unsigned no_move = 0x02; // The node only labels its point.
constexpr unsigned comment = 0x08;
constexpr unsigned mark = 0x10;
constexpr unsigned old_comment = 0x20;
constexpr unsigned no_child = 0x40;
constexpr unsigned has_sibling = 0x80;
constexpr unsigned label = 0x100;
} // namespace renlib_flag

class RenLibReader {
public:
    RenLibReader(std::string_view bytes, const ReadOptions& options)
        : bytes_(bytes), decoder_(options.charset) {
        record_.header.rule_assumed = true;
    }

    FoundGame read() && {
        if (bytes_.size() < renlib_header_bytes) {
            throw Error(message("The RenLib library is cut off in its header."));
        }
        if (const unsigned version = byte_at(renlib_signature.size());
            version > renlib_major_version) {
            throw Error(message("The library is in version {0} of RenLib's format, and Cinque "
                                "reads up to version {1}.",
                                version, renlib_major_version));
        }
        bool goes_on = bytes_.size() > offset_;
        while (goes_on && offset_ + 2 <= bytes_.size()) {
            goes_on = read_node();
        }
        FoundGame found{.has_unread_text = decoder_.failed()};
        if (goes_on || cut_short_) {
            found.notes.push_back(message("The library is cut short, so moves may be missing."));
        } else if (bytes_.find_first_not_of(std::string_view("\0\r\n\x1A", 4), offset_) !=
                   std::string_view::npos) {
            found.notes.push_back(message(
                "The library's tree ends at byte {0}, and what follows is skipped.", offset_));
        }
        found.moves_in_doubt = !found.notes.empty();
        if (const std::optional<NodeId> repeated = settle(record_)) {
            throw Error(played_twice(record_.move(*repeated).value_or(Move{}).point));
        }
        found.record = std::move(record_);
        return found;
    }

private:
    struct Place {
        NodeId node = root_node;
        Stone to_move = Stone::black;
    };

    // Returns whether the tree has more nodes.
    bool read_node() {
        const std::optional<Point> point = take_point();
        unsigned flags = take_byte();
        if ((flags & renlib_flag::more_flags) != 0) {
            take_byte();
            flags |= take_byte() << 8U;
        }
        const auto has = [flags](unsigned flag) { return (flags & flag) != 0; };
        const Place parent = place_;
        if (has(renlib_flag::has_sibling)) {
            branch_points_.push_back(parent);
            count_items(4); // The brackets of two variations.
        }
        // Without a point, the first node is the empty board and any other is a pass.
        const bool only_labels =
            has(renlib_flag::no_move) && (!point || has(renlib_flag::no_child));
        if (!only_labels && (point || parent.node != root_node)) {
            place_ = {record_.append(parent.node, Move{point.value_or(pass_point), parent.to_move}),
                      opponent(parent.to_move)};
            count_items(2);
        }
        if (has(renlib_flag::comment | renlib_flag::old_comment)) {
            add_comment(take_text(has(renlib_flag::old_comment)));
        }
        const std::string label = has(renlib_flag::label) ? take_text(false) : "";
        if (point && !label.empty()) {
            add_value(parent.node, "LB", sgf::write_point(*point, renlib_board_size) + ':' + label);
        }
        if (point && has(renlib_flag::mark)) {
            add_value(place_.node, "MA", sgf::write_point(*point, renlib_board_size));
        }
        if (!has(renlib_flag::no_child)) {
            return true;
        }
        if (branch_points_.empty()) {
            return false;
        }
        place_ = branch_points_.back();
        branch_points_.pop_back();
        return true;
    }

    [[nodiscard]] unsigned byte_at(std::size_t offset) const {
        return offset < bytes_.size() ? static_cast<unsigned char>(bytes_[offset]) : 0U;
    }

    unsigned take_byte() {
        cut_short_ = cut_short_ || offset_ >= bytes_.size();
        return byte_at(offset_++);
    }

    std::optional<Point> take_point() {
        const auto code = static_cast<int>(take_byte());
        if (code == 0) {
            return std::nullopt;
        }
        const Point from_top{code % 16 - 1, code / 16};
        if (from_top.x < 0 || from_top.y >= renlib_board_size) {
            throw Error(message("The library is damaged: byte {0} is not a point.", offset_));
        }
        return flip_rows(from_top, renlib_board_size);
    }

    // A text ends with a zero or, in the oldest libraries, with the top bit of its last character.
    std::string take_text(bool is_old) {
        std::string text;
        for (unsigned byte = take_byte(); byte != 0; byte = take_byte()) {
            const bool is_last = is_old && byte >= 0x80;
            text += static_cast<char>(is_last ? byte - 0x80 : byte);
            if (is_last) {
                break;
            }
        }
        offset_ += offset_ % 2;
        std::erase_if(text, [](char c) { return c == '\r' || c == '\0'; });
        std::ranges::replace(text, '\b', '\n'); // Between a comment's title and its body.
        return decoder_.decode(trim(text));
    }

    void add_comment(const std::string& text) {
        if (!text.empty()) {
            std::string& comment = record_.annotate(place_.node).comment;
            comment.append(comment.empty() ? "" : "\n").append(text);
            count_items(1);
        }
    }

    void add_value(NodeId node, const std::string& id, std::string value) {
        std::vector<Property>& properties = record_.annotate(node).properties;
        auto property = std::ranges::find(properties, id, &Property::id);
        if (property == properties.end()) {
            property = properties.insert(property, {id, {}});
        }
        property->values.push_back(std::move(value));
        count_items(1);
    }

    // At least as many as the library will have as SGF, so that what opens can be saved.
    void count_items(std::size_t more) {
        items_ += more;
        if (items_ > max_game_items) {
            throw Error(too_many_items());
        }
    }

    std::string_view bytes_;
    std::size_t offset_ = renlib_header_bytes;
    bool cut_short_ = false;
    TextDecoder decoder_;
    Record record_{renlib_board_size};
    Place place_;                      // The parent of the next node.
    std::vector<Place> branch_points_; // The parents of the siblings still to come.
    std::size_t items_ = 20;           // From SGF's header.
};

} // namespace

bool is_renlib(std::string_view bytes) {
    return bytes.starts_with(renlib_signature);
}

FoundGame read_renlib(std::string_view bytes, const ReadOptions& options) {
    try {
        return RenLibReader(bytes, options).read();
    } catch (const Error& error) {
        return {.error = error.reason()};
    }
}

} // namespace cinque
