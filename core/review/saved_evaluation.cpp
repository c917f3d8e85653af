#include "core/review/saved_evaluation.hpp"

#include "core/game/game.hpp"
#include "core/game/notation.hpp"
#include "core/game/symmetry.hpp"
#include "core/records/checksum.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <utility>

namespace cinque {
namespace {

constexpr std::string_view one_defence_word = "only";
constexpr int permille = 1000;

// Ties an evaluation to its position, which another program may change. It reads the board and not
// the moves, since a file need not keep the order of set-up stones. With a `turn`, it is of the
// position as it was before that turn.
std::uint32_t position_checksum(const Position& position, Symmetry turn = Symmetry::identity) {
    const auto letter = [](Stone stone) { return stone == Stone::black ? 'B' : 'W'; };
    std::string text = std::to_string(position.size()) + ' ' +
                       std::string(rule_id(position.rule())) + ' ' + letter(position.to_move()) +
                       ' ';
    for (int y = 0; y < position.size(); ++y) {
        for (int x = 0; x < position.size(); ++x) {
            const Stone stone = position.board().at(apply(turn, Point{x, y}, position.size()));
            text += stone == Stone::none ? '.' : letter(stone);
        }
    }
    return checksum_of(text);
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
    const int most = is_proven ? max_board_size * max_board_size : permille - 1;
    if (!number || *number < 1 || *number > most) {
        return std::nullopt;
    }
    if (!is_proven) {
        return Value::estimate(static_cast<double>(*number) / permille);
    }
    return text.front() == 'W' ? Value::win_in(*number) : Value::loss_in(*number);
}

std::optional<Candidate> parse_candidate(std::string_view text, const Position& position,
                                         Symmetry turn) {
    const std::vector<std::string_view> words = split_at_white_space(text);
    const std::optional<Value> value = words.size() == 2 ? parse_value(words[0]) : std::nullopt;
    if (!value) {
        return std::nullopt;
    }
    try {
        Game game(position);
        for (const Point point : parse_points(words[1])) {
            game.play(apply(turn, point, position.size()));
        }
        return game.moves().empty() ? std::nullopt : std::optional(Candidate{*value, game.moves()});
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<Evaluation> parse_parts(std::span<const std::string_view> parts,
                                      const Position& position, Symmetry turn) {
    const std::vector<std::string_view> words = split_at_white_space(parts.front());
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
        std::optional<Candidate> move = parse_candidate(part, position, turn);
        if (!move) {
            return std::nullopt;
        }
        evaluation.moves.push_back(std::move(*move));
    }
    return evaluation;
}

} // namespace

std::string format_evaluation(const Evaluation& evaluation, const Position& position) {
    std::string text = std::to_string(position_checksum(position)) + ',' +
                       std::to_string(evaluation.nodes) + ' ' + format_value(evaluation.value);
    if (evaluation.has_one_defence) {
        text.append(" ").append(one_defence_word);
    }
    // A map of defences values every point. For most of them, the answer says enough.
    constexpr std::size_t whole_lines = 12;
    for (std::size_t rank = 0; rank < evaluation.moves.size(); ++rank) {
        auto [value, line] = evaluation.moves[rank];
        line.resize(rank < whole_lines ? line.size() : std::min<std::size_t>(line.size(), 2));
        text += ',' + format_value(value) + ' ' + format_points(line);
    }
    return text;
}

std::optional<Evaluation> parse_evaluation(std::string_view text, const Position& position) {
    const std::vector<std::string_view> parts = split(text, ',');
    const std::optional<std::uint32_t> checksum =
        parts.size() < 2 ? std::nullopt : parse_integer<std::uint32_t>(trim(parts.front()));
    const auto damaged = [] {
        return Error(message("The evaluation that was saved with this move is damaged."));
    };
    if (!checksum) {
        throw damaged();
    }
    for (const Symmetry turn : all_symmetries) {
        if (position_checksum(position, turn) == *checksum) {
            std::optional<Evaluation> evaluation =
                parse_parts(std::span(parts).subspan(1), position, turn);
            if (!evaluation) {
                throw damaged();
            }
            return evaluation;
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> split_at_white_space(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(" \t\r\n")));
    }
    return words;
}

} // namespace cinque
