#include "plugins/master/train/game_log.hpp"

#include "core/game/notation.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

namespace cinque::master {
namespace {

constexpr std::string_view log_header = "Cinque self-play 1 ";

std::optional<LoggedMove> parse_move(std::string_view word, const Board& board) {
    const std::vector<std::string_view> parts = split(word, ':');
    const std::optional<Point> played = parse_point(parts[0]);
    const std::optional<Point> best = parts.size() > 2 ? parse_point(parts[2]) : played;
    const std::optional<Score> score =
        parts.size() > 1 ? parse_integer<Score>(parts[1]) : std::nullopt;
    if (!played || !best || !board.is_free(*played) || !board.is_free(*best) || parts.size() > 3 ||
        (parts.size() > 1 && !score) || score > beyond_all_scores ||
        score.value_or(0) < -beyond_all_scores) {
        return std::nullopt;
    }
    return LoggedMove{*played, *best, score};
}

std::optional<LoggedGame> parse_game(std::string_view line) {
    const std::vector<std::string_view> words = split(trim(line), ' ');
    const int size = parse_integer<int>(words[0]).value_or(0);
    const std::optional<Rule> rule = words.size() > 1 ? parse_rule(words[1]) : std::nullopt;
    if (size < min_board_size || size > max_board_size || !rule) {
        return std::nullopt;
    }
    LoggedGame game{size, *rule, {}};
    Position position(size, *rule);
    for (const std::string_view word : std::span(words).subspan(2)) {
        const std::optional<LoggedMove> move = parse_move(word, position.board());
        if (!move) {
            return std::nullopt;
        }
        position.play(move->played);
        game.moves.push_back(*move);
    }
    return game;
}

} // namespace

std::string format_game(const LoggedGame& game) {
    std::string line = std::to_string(game.size) + ' ' + std::string(rule_id(game.rule));
    for (const LoggedMove& move : game.moves) {
        line += ' ' + to_string(move.played);
        if (move.score) {
            line += ':' + std::to_string(*move.score);
        }
        if (move.best != move.played) {
            line += ':' + to_string(move.best);
        }
    }
    return line + '\n';
}

std::string format_log_header(const std::string& settings) {
    return std::string(log_header) + settings + '\n';
}

std::vector<LoggedGame> parse_games(std::string_view content, const Path& file) {
    if (!content.starts_with(log_header)) {
        throw Error(message("{0} is not a file of this version's self-play.", to_utf8(file)));
    }
    const std::vector<std::string_view> lines = split(content, '\n');
    std::vector<LoggedGame> games;
    for (std::size_t index = 1; index + 1 < lines.size(); ++index) {
        std::optional<LoggedGame> game = parse_game(lines[index]);
        if (!game) {
            throw Error(message("Line {1} of {0} is not a game.", to_utf8(file), index + 1));
        }
        games.push_back(std::move(*game));
    }
    return games;
}

std::string read_game_log(const Path& file) {
    return read_file(file, 2000 * mebibyte);
}

} // namespace cinque::master
