#include "core/game/notation.hpp"
#include "core/records/markup.hpp"
#include "core/records/sgf/patterns.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/records/sgf/values.hpp"
#include "core/text/error.hpp"
#include "core/text/version.hpp"

#include <utility>
#include <vector>

namespace cinque {
namespace {

class SgfWriter {
public:
    explicit SgfWriter(const Record& record) : record_(record) {}

    std::string write(std::size_t max_items) && {
        text_.append(sgf_opening).append(program_version()).append(1, ']');
        write_header();
        write_annotation(root_node);
        text_ += '\n';
        line_start_ = text_.size();
        write_tree();
        text_ += ")\n";
        if (items_ > max_items) {
            throw Error(too_many_items());
        }
        if (text_.size() > max_record_bytes) {
            throw Error(message("The text is larger than the limit of {0} MiB.",
                                max_record_bytes / mebibyte));
        }
        return std::move(text_);
    }

private:
    void write_value(std::string_view id, std::string_view value) {
        ++items_;
        text_.append(id).append(1, '[').append(sgf::escape(value)).append(1, ']');
    }

    void write_unless_empty(std::string_view id, std::string_view value) {
        if (!value.empty()) {
            write_value(id, value);
        }
    }

    void write_header() {
        const Header& header = record_.header;
        write_value("SZ", std::to_string(header.size));
        write_value("RU", header.rule_word.empty() ? rule_id(header.rule) : header.rule_word);
        if (header.rule_assumed) {
            write_value(sgf::assumed_rule_id, rule_id(header.rule));
        }
        write_unless_empty("PB", header.black);
        write_unless_empty("PW", header.white);
        write_unless_empty("DT", header.date);
        write_unless_empty("EV", header.event);
        // A result in words of the file's own stays among the root's properties.
        if (const Outcome outcome = record_.outcome();
            outcome.result != Result::unfinished && !record_.property(root_node, "RE")) {
            write_value("RE", sgf::write_outcome(outcome));
            if (outcome.ending == Ending::agreement) {
                write_value(sgf::ending_id, sgf::agreement_word);
            }
        }
    }

    void write_annotation(NodeId node) {
        const Annotation& annotation = record_.annotation(node);
        for (const auto& [stone, name] :
             {std::pair{Stone::none, "AE"}, std::pair{Stone::black, "AB"},
              std::pair{Stone::white, "AW"}}) {
            std::string_view id = name;
            for (const Move& placed : annotation.set_up) {
                if (placed.stone == stone) {
                    write_value(std::exchange(id, {}),
                                sgf::write_point(placed.point, record_.header.size));
                }
            }
        }
        if (annotation.to_move != Stone::none) {
            write_value("PL", annotation.to_move == Stone::black ? "B" : "W");
        }
        for (const Property& property : annotation.properties) {
            std::string_view id = property.id;
            for (const std::string& value : property.values) {
                write_value(std::exchange(id, {}), turned_value(record_, property.id, value));
            }
        }
        write_unless_empty("C", annotation.comment);
    }

    void write_node(NodeId node, bool opens_variation) {
        constexpr std::size_t line_length = 72;
        if (const std::size_t used = text_.size() - line_start_;
            used >= line_length || (opens_variation && used > 0)) {
            text_ += '\n';
            line_start_ = text_.size();
        }
        const std::size_t start = text_.size();
        text_ += opens_variation ? "(;" : ";";
        items_ += opens_variation ? 3 : 1;
        if (const std::optional<Move> move = record_.move(node)) {
            write_value(move->stone == Stone::black ? "B" : "W",
                        move->point == pass_point
                            ? ""
                            : sgf::write_point(move->point, record_.header.size));
        }
        write_annotation(node);
        // Without the space, a stray "(;GM[" would be read as the start of another game.
        if (sgf::opens_root(text_, start)) {
            text_.insert(text_.find('[', start), 1, ' ');
        }
    }

    void write_tree() {
        std::vector<NodeId> open; // The first node of each variation that is being written.
        std::optional<NodeId> node = record_.first_child(root_node);
        bool later_sibling = false;
        while (node) {
            const bool opens_variation = later_sibling || record_.next_sibling(*node);
            if (opens_variation) {
                open.push_back(*node);
            }
            write_node(*node, opens_variation);
            node = record_.first_child(*node);
            later_sibling = !node;
            for (; !node && !open.empty(); open.pop_back()) {
                text_ += ')';
                node = record_.next_sibling(open.back());
            }
        }
    }

    const Record& record_;
    std::string text_;
    std::size_t line_start_ = 0;
    // As the reader counts them. The opening has six, and the closing one.
    std::size_t items_ = 7;
};

} // namespace

std::string write_sgf(const Record& record, std::size_t max_items) {
    return SgfWriter(record).write(max_items);
}

} // namespace cinque
