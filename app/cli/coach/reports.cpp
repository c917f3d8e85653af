#include "app/cli/coach/reports.hpp"

#include "core/coach/review_comments.hpp"
#include "core/text/strings.hpp"

#include <nlohmann/json.hpp>

#include <vector>

namespace cinque::cli {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr int coach_json_version = 1;

const char* side_id(Stone stone) {
    return stone == Stone::black ? "black" : "white";
}

const char* verdict_id(Verdict verdict) {
    if (verdict == Verdict::win) {
        return "win";
    }
    return verdict == Verdict::none ? "none" : "unknown";
}

OrderedJson line_json(const Solution& solution) {
    OrderedJson line = OrderedJson::array();
    for (const Point point : solution.line) {
        line.push_back(to_string(point));
    }
    return line;
}

Message verdict_sentence(const Solution& solution, Stone attacker, Forcing forcing) {
    if (solution.verdict == Verdict::unknown) {
        return message("A win for {0} is not proven. The search reached its limit: see --nodes.",
                       attacker);
    }
    if (solution.verdict == Verdict::none) {
        return forcing == Forcing::fours ? message("{0} has no win by fours.", attacker)
                                         : message("{0} has no win by threats.", attacker);
    }
    return solution.shortest
               ? plural_message("{1} wins in {0} move.", "{1} wins in {0} moves.", solution.moves,
                                attacker)
               : plural_message("{1} wins in at most {0} move.", "{1} wins in at most {0} moves.",
                                solution.moves, attacker);
}

} // namespace

std::string solution_text(const Solution& solution, Stone attacker, Forcing forcing) {
    const std::string verdict = render(verdict_sentence(solution, attacker, forcing)) + '\n';
    return solution.line.empty() ? verdict : verdict + render(describe_sequence(solution)) + '\n';
}

std::string solution_json(const Solution& solution, Stone attacker) {
    const OrderedJson json{{"version", coach_json_version},
                           {"win", solution.verdict == Verdict::win},
                           {"verdict", verdict_id(solution.verdict)},
                           {"side", side_id(attacker)},
                           {"moves", solution.moves},
                           {"shortest", solution.shortest},
                           {"line", line_json(solution)},
                           {"nodes", solution.nodes}};
    return json.dump(2) + '\n';
}

std::string review_text(const Review& review) {
    std::string text;
    for (const TurningPoint& point : review.turning_points) {
        text += render(message("Move {0}, {1} at {2}: {3}", point.index + 1, point.played.stone,
                               point.played.point, point.sentence));
        text += "\n  " + render(describe_sequence(point.win)) + '\n';
    }
    text += render(summarise(review)) + '\n';
    if (!review.not_proven.empty()) {
        std::vector<std::string> numbers;
        numbers.reserve(review.not_proven.size());
        for (const std::size_t index : review.not_proven) {
            numbers.push_back(std::to_string(index + 1));
        }
        text += render(plural_message("{0} move is not proven either way (see --nodes): {1}",
                                      "{0} moves are not proven either way (see --nodes): {1}",
                                      numbers.size(), join(numbers, ", ")));
        text += '\n';
    }
    return text;
}

std::string review_json(const Review& review, std::size_t moves) {
    OrderedJson points = OrderedJson::array();
    for (const TurningPoint& point : review.turning_points) {
        points.push_back(
            {{"move", point.index + 1},
             {"side", side_id(point.played.stone)},
             {"played", to_string(point.played.point)},
             {"kind", point.mistake == Mistake::missed_win ? "missed_win" : "allowed_win"},
             {"better", to_string(point.better)},
             {"proven", point.proven},
             {"wins_in", point.win.moves},
             {"line", line_json(point.win)},
             {"sentence", render(point.sentence)}});
    }
    OrderedJson not_proven = OrderedJson::array();
    for (const std::size_t index : review.not_proven) {
        not_proven.push_back(index + 1);
    }
    const OrderedJson json{{"version", coach_json_version},
                           {"moves", moves},
                           {"turning_points", points},
                           {"not_proven", not_proven}};
    return json.dump(2) + '\n';
}

} // namespace cinque::cli
