// losses(): what a format other than SGF cannot hold.
#include "core/records/formats.hpp"
#include "core/records/move_list.hpp"
#include "core/records/move_text.hpp"
#include "core/records/move_times.hpp"
#include "core/records/psq.hpp"
#include "core/records/swap2_record.hpp"

namespace cinque {
namespace {

// An analysis is made again at any time, so dropping it is no loss to ask about.
constexpr std::string_view saved_analysis_id = "CQAN";

struct TreeContents {
    bool variations = false;
    bool comments = false;
    bool properties = false;
    bool psq_details = false;
    bool clocks = false;
};

TreeContents survey(const Record& record) {
    TreeContents found;
    for (std::optional node = root_node; node; node = record.next_in_tree(*node)) {
        const Annotation& annotation = record.annotation(*node);
        found.variations = found.variations || record.next_sibling(*node);
        found.comments = found.comments || !annotation.comment.empty();
        for (const Property& property : annotation.properties) {
            const std::string_view id = property.id;
            const bool of_psq = id == move_times_id || id == error_code_id || id == league_line_id;
            if (is_time_property(id)) {
                found.clocks = true;
            } else if (id != opening_rule_property && id != choice_property &&
                       id != saved_analysis_id) {
                (of_psq ? found.psq_details : found.properties) = true;
            }
        }
    }
    return found;
}

} // namespace

std::vector<Message> losses(const Record& record, Format format) {
    if (format == Format::sgf) {
        return {};
    }
    const Header& header = record.header;
    const MoveList moves = to_move_list(record);
    const TreeContents tree = survey(record);
    std::vector<Message> lost;
    const auto note = [&lost](bool applies, const Message& sentence) {
        if (applies) {
            lost.push_back(sentence);
        }
    };
    note(moves.cut_short, message("The game is cut short at a pass, a second move by one side or "
                                  "stones set up in mid-game."));
    note(moves.had_set_up, message("Set-up stones become moves."));
    note(tree.variations, message("Variations are dropped."));
    note(tree.comments, message("Comments are dropped."));
    note(tree.properties, message("Labels, marks and other SGF properties are dropped."));
    note(tree.clocks, message("The clocks are dropped."));
    note(opening_rule(record) == OpeningRule::swap2, message("The Swap2 choices are dropped."));
    note(!header.date.empty() || !header.event.empty(),
         message("The date and the event are dropped."));
    note(header.stated_outcome.result != Result::unfinished,
         message("A result that the board does not show is dropped."));
    if (format == Format::text) {
        note(!header.black.empty() || !header.white.empty(),
             message("The players' names are dropped."));
        note(tree.psq_details, message("Move times and tournament details are dropped."));
        note(header.view_only || (!header.rule_assumed && header.rule != Rule::freestyle),
             message("The rule is dropped."));
        note(board_size_for(moves.points, {}) != header.size,
             message("The board's size ({0}×{0}) is dropped.", header.size));
    }
    return lost;
}

} // namespace cinque
