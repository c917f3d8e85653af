#include "core/suites/suite.hpp"

#include "core/game/notation.hpp"
#include "core/puzzles/puzzle_list.hpp"
#include "core/records/encoding.hpp"
#include "core/system/input.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <map>

namespace cinque {
namespace {

constexpr int suite_version = 1;

// What comes before the first "key=" is under "moves". A value runs up to the next key.
std::map<std::string, std::string> suite_fields(std::string_view line) {
    std::map<std::string, std::string> fields;
    std::string key = "moves";
    for (std::size_t equals = line.find('='); equals != std::string_view::npos;
         equals = line.find('=')) {
        const std::string_view before = trim(line.substr(0, equals));
        const std::size_t key_start = before.find_last_of(" \t,;") + 1; // 0 if there is none.
        fields[key] = before.substr(0, key_start);
        key = to_lower(before.substr(key_start));
        if (fields.contains(key)) {
            throw Error(message("\"{0}\" is given twice.", key));
        }
        line.remove_prefix(equals + 1);
    }
    fields[key] = line;
    for (auto& [name, value] : fields) {
        value = std::string(trim(value.substr(0, value.find_last_not_of(" \t,;") + 1)));
    }
    return fields;
}

void check_suite_version(const std::string& version) {
    if (parse_integer<int>(version) != suite_version) {
        throw Error(message("This suite has version {0}, and this Cinque reads version {1}.",
                            version, suite_version));
    }
}

SuiteBoard board_of_line(const std::map<std::string, std::string>& fields, SuiteBoard board) {
    for (const auto& [key, value] : fields) {
        if (key == "size") {
            board.size = parse_integer<int>(value).value_or(0);
            if (board.size < min_board_size || board.size > max_board_size) {
                throw Error(
                    message("A board has from {0} to {1} lines.", min_board_size, max_board_size));
            }
        } else if (key == "rule") {
            const std::optional<Rule> rule = parse_rule(value);
            if (!rule) {
                throw Error(message("\"{0}\" is not a rule.", value));
            }
            board.rule = *rule;
        } else if (key != "moves" && key != "best" && key != "avoid") {
            throw Error(message("\"{0}\" is not a key. Use size, rule, best or avoid.", key));
        }
    }
    return board;
}

std::vector<Point> free_points_in(const std::string& text, const Board& board) {
    std::vector<Point> points = parse_points(text);
    for (const Point point : points) {
        if (!board.is_free(point)) {
            throw Error(message("The point {0} is taken or off the board.", point));
        }
    }
    return points;
}

TestPosition read_test_position(std::map<std::string, std::string> fields, SuiteBoard board) {
    board = board_of_line(fields, board);
    const Game game = replay(parse_points(fields["moves"]), board.size, board.rule);
    if (game.is_over()) {
        throw Error(message("The game is already over."));
    }
    TestPosition test{game.position(), free_points_in(fields["best"], game.board())};
    const std::vector<Point> avoided = free_points_in(fields["avoid"], game.board());
    if (avoided.size() > 1 || std::ranges::find_first_of(avoided, test.best) != avoided.end()) {
        throw Error(message("\"avoid\" takes one move, which is not among the best."));
    }
    if (!avoided.empty()) {
        test.avoid = avoided.front();
    }
    return test;
}

} // namespace

Suite parse_suite(std::string_view text, const std::string& source, SuiteBoard board) {
    Suite suite;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        const std::size_t hash = std::min(line.find('#'), line.size());
        const std::string_view content = trim(line.substr(0, hash));
        if (content.empty()) {
            continue;
        }
        try {
            std::map<std::string, std::string> fields = suite_fields(content);
            if (fields.size() == 2 && fields["moves"].empty() && fields.contains("version")) {
                check_suite_version(fields["version"]);
                continue;
            }
            suite.push_back(read_test_position(std::move(fields), board));
            suite.back().note = trim(line.substr(std::min(hash + 1, line.size())));
        } catch (const Error& error) {
            throw Error(message("{0}, line {1}: {2}", source, number, error.reason()));
        }
    }
    return suite;
}

Suite read_suite(const Path& file, SuiteBoard board) {
    const std::string bytes = read_input(file, 256 * mebibyte);
    std::string storage;
    return parse_suite(to_valid_utf8(plain_text(bytes, storage)), input_name(file), board);
}

std::string format_test_position(const TestPosition& test) {
    std::string line = format_stones(test.position);
    line += " size=" + std::to_string(test.position.size());
    line.append(" rule=").append(rule_id(test.position.rule()));
    for (std::size_t index = 0; index < test.best.size(); ++index) {
        line.append(index == 0 ? " best=" : ",").append(to_string(test.best[index]));
    }
    if (test.avoid) {
        line += " avoid=" + to_string(*test.avoid);
    }
    std::string note = test.note;
    std::ranges::replace_if(note, is_space, ' ');
    return note.empty() ? line : line + " # " + note;
}

std::string format_suite(std::span<const TestPosition> suite) {
    std::string text = "# Positions for cinque-cli test.\nversion=";
    text += std::to_string(suite_version) + '\n';
    for (const TestPosition& test : suite) {
        text += format_test_position(test) + '\n';
    }
    return text;
}

Suite puzzle_suite() {
    Suite suite;
    suite.reserve(shipped_puzzles().size());
    for (const Puzzle& puzzle : shipped_puzzles()) {
        std::string note(theme_id(puzzle.theme));
        if (!puzzle.is_defence()) {
            note += ", a win in " + std::to_string(puzzle.moves);
        }
        suite.push_back({puzzle.position, {puzzle.solution.front()}, std::nullopt, note});
    }
    return suite;
}

} // namespace cinque
