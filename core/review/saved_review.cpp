#include "core/review/saved_review.hpp"

#include "core/game/notation.hpp"
#include "core/review/choice_words.hpp"
#include "core/review/review_words.hpp"
#include "core/review/saved_evaluation.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

namespace cinque {
namespace {

constexpr int saved_review_version = 1;
constexpr std::string_view format_property = "CQAV";     // "1 freestyle", on the root.
constexpr std::string_view evaluation_property = "CQAE"; // See saved_evaluation.hpp.
constexpr std::string_view advice_property = "CQAC";     // The review's part of the comment.

int version_of(const std::vector<std::string_view>& format) {
    return format.empty() ? 0 : parse_integer<int>(format.front()).value_or(0);
}

// In the review's own sentences, every word that reads as a point is one.
std::string turn_points_in(std::string_view text, Symmetry symmetry, int size) {
    const auto is_in_word = [](unsigned char letter) { return std::isalnum(letter) != 0; };
    const Board board(size);
    std::string turned;
    while (!text.empty()) {
        const auto length = std::find_if_not(text.begin(), text.end(), is_in_word) - text.begin();
        const std::string_view word =
            text.substr(0, std::max<std::size_t>(static_cast<std::size_t>(length), 1));
        const std::optional<Point> point = parse_point(word);
        turned += point && board.contains(*point) ? to_string(apply(symmetry, *point, size))
                                                  : std::string(word);
        text.remove_prefix(word.size());
    }
    return turned;
}

void replace_advice_text(Record& record, NodeId node, const std::string& text) {
    std::string comment = record.comment(node);
    if (const std::optional<std::string> old = record.property(node, advice_property)) {
        if (const std::size_t start = comment.find(*old); start != std::string::npos) {
            comment = trim(comment.erase(start, old->size()));
        }
        record.remove_property(node, advice_property);
    }
    if (!text.empty()) {
        comment += (comment.empty() ? "" : "\n\n") + text;
        record.set_property(node, advice_property, text);
    }
    if (comment != record.comment(node)) {
        record.set_comment(node, comment);
    }
}

// An allowed win stays in the comment: as moves, it could lengthen the game itself.
void add_better_line(Record& record, NodeId node, const Advice& mistake) {
    const std::vector<Point> moves =
        mistake.best.value.is_win() ? mistake.best.line : std::vector{mistake.best.move()};
    Stone stone = mistake.side;
    for (const Point move : moves) {
        node = record.play(node, {move, stone});
        stone = opponent(stone);
    }
}

} // namespace

void save_review(Record& record, const RecordLine& line, const GameReview& review, Student student,
                 const Wording& wording) {
    if (!review.game().is_judged()) {
        return;
    }
    const std::string format =
        std::to_string(saved_review_version) + ' ' + std::string(rule_id(record.header.rule));
    if (record.property(root_node, format_property).value_or(format) != format) {
        for (std::optional<NodeId> node = root_node; node; node = record.next_in_tree(*node)) {
            record.remove_property(*node, evaluation_property);
        }
    }
    record.set_property(root_node, format_property, format);
    for (std::size_t cursor = 0; cursor < line.nodes.size(); ++cursor) {
        const std::optional<Evaluation>& evaluation = review.evaluations().at(cursor);
        if (evaluation && !evaluation->is_over) {
            record.set_property(line.nodes[cursor], evaluation_property,
                                format_evaluation(*evaluation, review.position(cursor)));
        }
    }
    if (!line.earlier && !line.later) {
        replace_advice_text(record, line.nodes.front(),
                            render_paragraph(summarise(review, student), wording));
    }
    for (const ChoiceAdvice& choice : review.choices()) {
        replace_advice_text(record, choice.made.node,
                            render_paragraph(explain_choice(choice, student), wording));
    }
    for (std::size_t index = 0; index + 1 < line.nodes.size(); ++index) {
        std::string text;
        if (const Advice* advice = review.advice_on(index)) {
            text = render_paragraph(explain_advice(review, *advice, student), wording);
            if (!advice->winning_line().empty()) {
                text += '\n' + render(describe_sequence(advice->winning_line()), wording);
            }
            if (advice->is_mistake()) {
                add_better_line(record, line.nodes[index], *advice);
            }
        }
        replace_advice_text(record, line.nodes[index + 1], text);
    }
}

std::optional<Evaluation> reviewed_evaluation(const Record& record, NodeId node,
                                              const Position& position) {
    const std::optional<std::string> format = record.property(root_node, format_property);
    const std::optional<std::string> text = record.property(node, evaluation_property);
    if (!format || !text || version_of(split_at_white_space(*format)) != saved_review_version) {
        return std::nullopt;
    }
    return parse_evaluation(*text, position);
}

Edit turned_review_comments(const Record& record, Symmetry symmetry) {
    Edit edit;
    if (!has_saved_review(record)) {
        return edit;
    }
    for (std::optional<NodeId> node = root_node; node; node = record.next_in_tree(*node)) {
        const std::string advice = record.property(*node, advice_property).value_or("");
        std::string comment = advice.empty() ? "" : record.comment(*node);
        if (const std::size_t start = comment.find(advice);
            !advice.empty() && start != std::string::npos) {
            const std::string turned = turn_points_in(advice, symmetry, record.header.size);
            edit.emplace_back(CommentChange{*node, comment.replace(start, advice.size(), turned)});
            edit.emplace_back(PropertyChange{*node, std::string(advice_property), {turned}});
        }
    }
    return edit;
}

bool has_saved_review(const Record& record) {
    return record.property(root_node, format_property).has_value();
}

std::optional<GameReview> read_saved_review(const Record& record, const RecordLine& line) {
    const std::optional<std::string> format = record.property(root_node, format_property);
    if (!format || !line.game.is_judged()) {
        return std::nullopt;
    }
    const std::vector<std::string_view> words = split_at_white_space(*format);
    const int version = version_of(words);
    if (version > saved_review_version) {
        throw Error(message("The review in this game was saved by a later version of Cinque."));
    }
    if (version < 1 || words.size() != 2) {
        throw Error(message("The review that was saved with this game is damaged."));
    }
    if (parse_rule(words[1]) != record.header.rule) {
        return std::nullopt;
    }
    Evaluations evaluations;
    Game game = line.game;
    for (std::size_t cursor = 0; cursor < line.nodes.size(); ++cursor) {
        game.go_to(cursor);
        std::optional<Evaluation> evaluation = final_evaluation(game.position());
        if (!evaluation) {
            try {
                evaluation = reviewed_evaluation(record, line.nodes[cursor], game.position());
            } catch (const Error&) {
                throw Error(message(
                    "The review that was saved with this game is damaged at move {0}.", cursor));
            }
        }
        if (!evaluation) {
            return std::nullopt;
        }
        evaluations.push_back(std::move(evaluation));
    }
    return GameReview(game_to_review(record, line), std::move(evaluations));
}

} // namespace cinque
