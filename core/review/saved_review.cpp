#include "core/review/saved_review.hpp"

#include "core/game/notation.hpp"
#include "core/review/review_words.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <boost/crc.hpp>

#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace cinque {
namespace {

constexpr int saved_review_version = 1;
constexpr std::string_view format_property = "CQAV";     // "1 freestyle", on the root.
constexpr std::string_view evaluation_property = "CQAE"; // "<checksum>,200 412 only,412 h8i9"
constexpr std::string_view advice_property = "CQAC";     // The review's part of the comment.
constexpr std::string_view one_defence_word = "only";
constexpr int permille = 1000;

// Ties an evaluation to its position, which another program may change. It reads the board and not
// the moves, since a file need not keep the order of set-up stones.
std::uint32_t position_checksum(const Position& position) {
    const auto letter = [](Stone stone) { return stone == Stone::black ? 'B' : 'W'; };
    std::string text = std::to_string(position.size()) + ' ' +
                       std::string(rule_id(position.rule())) + ' ' + letter(position.to_move()) +
                       ' ';
    for (int y = 0; y < position.size(); ++y) {
        for (int x = 0; x < position.size(); ++x) {
            const Stone stone = position.board().at({x, y});
            text += stone == Stone::none ? '.' : letter(stone);
        }
    }
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    return crc.checksum();
}

std::string format_value(Value value) {
    if (value.proven == 0) {
        return std::to_string(std::lround(value.chance * permille));
    }
    return (value.is_win() ? 'W' : 'L') + std::to_string(std::abs(value.proven));
}

std::optional<Value> parse_value(std::string_view text) {
    const bool is_proven = text.starts_with('W') || text.starts_with('L');
    const std::optional<int> number = parse_integer<int>(text.substr(is_proven ? 1 : 0));
    if (!number || *number < 1 || *number >= permille) {
        return std::nullopt;
    }
    if (!is_proven) {
        return Value::estimate(static_cast<double>(*number) / permille);
    }
    return text.front() == 'W' ? Value::win_in(*number) : Value::loss_in(*number);
}

std::string format_evaluation(const Evaluation& evaluation, const Position& position) {
    std::string text = std::to_string(position_checksum(position)) + ',' +
                       std::to_string(evaluation.nodes) + ' ' + format_value(evaluation.value);
    if (evaluation.has_one_defence) {
        text.append(" ").append(one_defence_word);
    }
    for (const Candidate& move : evaluation.moves) {
        text += ',' + format_value(move.value) + ' ' + format_points(move.line);
    }
    return text;
}

// Other programs may wrap a long value, so any white space parts two words.
std::vector<std::string_view> saved_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(" \t\r\n")));
    }
    return words;
}

std::optional<Candidate> parse_candidate(std::string_view text, const Position& position) {
    const std::vector<std::string_view> words = saved_words(text);
    const std::optional<Value> value = words.size() == 2 ? parse_value(words[0]) : std::nullopt;
    if (!value) {
        return std::nullopt;
    }
    try {
        Game game(position);
        for (const Point point : parse_points(words[1])) {
            game.play(point);
        }
        return game.moves().empty() ? std::nullopt : std::optional(Candidate{*value, game.moves()});
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<Evaluation> parse_evaluation(std::span<const std::string_view> parts,
                                           const Position& position) {
    const std::vector<std::string_view> words = saved_words(parts.front());
    const bool has_one_defence = words.size() == 3 && words[2] == one_defence_word;
    if (words.size() != 2 && !has_one_defence) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> nodes = parse_integer<std::int64_t>(words[0]);
    const std::optional<Value> value = parse_value(words[1]);
    if (!nodes || *nodes < 0 || !value) {
        return std::nullopt;
    }
    Evaluation evaluation{.side = position.to_move(),
                          .value = *value,
                          .nodes = *nodes,
                          .has_one_defence = has_one_defence};
    for (const std::string_view part : parts.subspan(1)) {
        std::optional<Candidate> move = parse_candidate(part, position);
        if (!move) {
            return std::nullopt;
        }
        evaluation.moves.push_back(std::move(*move));
    }
    return evaluation;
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

bool has_saved_review(const Record& record) {
    return record.property(root_node, format_property).has_value();
}

std::optional<GameReview> read_saved_review(const Record& record, const RecordLine& line) {
    const std::optional<std::string> format = record.property(root_node, format_property);
    if (!format || !line.game.is_judged()) {
        return std::nullopt;
    }
    const std::vector<std::string_view> words = saved_words(*format);
    const int version = words.empty() ? 0 : parse_integer<int>(words[0]).value_or(0);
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
            const auto text = record.property(line.nodes[cursor], evaluation_property);
            if (!text) {
                return std::nullopt;
            }
            const std::vector<std::string_view> parts = split(*text, ',');
            const std::optional<std::uint32_t> checksum =
                parts.size() < 2 ? std::nullopt : parse_integer<std::uint32_t>(trim(parts.front()));
            if (checksum) {
                if (*checksum != position_checksum(game.position())) {
                    return std::nullopt;
                }
                evaluation = parse_evaluation(std::span(parts).subspan(1), game.position());
            }
        }
        if (!evaluation) {
            throw Error(message("The review that was saved with this game is damaged at move {0}.",
                                cursor));
        }
        evaluations.push_back(std::move(evaluation));
    }
    return GameReview(game_to_review(record, line), std::move(evaluations));
}

} // namespace cinque
