#include "core/players/protocol/yixin.hpp"

#include "core/players/protocol/vocabulary.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace cinque::protocol {
namespace {

// A number, or a proof such as "+M9" or "-M8", which counts the moves of both sides.
void read_evaluation(std::string_view text, Report& report) {
    const std::size_t mark = text.find_first_of("Mm");
    if (mark == std::string_view::npos) {
        report.score = parse_integer<int>(text).value_or(0);
    } else if (const auto plies = parse_integer<std::uint16_t>(text.substr(mark + 1))) {
        report.proven = (text.starts_with('-') ? -1 : 1) * ((*plies + 1) / 2);
    }
}

void read_field(const std::string& key, std::string_view value, int size, Report& report) {
    if (key == "depth") {
        report.depth = parse_integer<int>(value).value_or(0);
    } else if (key == "totalnodes") {
        report.nodes = parse_integer<std::int64_t>(value).value_or(0);
    } else if (key == "eval") {
        read_evaluation(value, report);
    } else if (key == "bestline") {
        report.line = line_from_wire(parse_numbers(value), size);
    } else if (const auto chance = key == "winrate" ? parse_decimal(value) : std::nullopt) {
        report.win_probability = std::clamp(*chance, 0.0, 1.0);
    }
}

} // namespace

std::optional<Report> YixinReader::take(std::string_view text, int size) {
    const auto [key, rest] = split_first_word(text);
    const std::string_view value = trim(rest);
    if (key != "pv") {
        if (report_) {
            read_field(key, value, size, *report_);
        }
    } else if (const auto index = parse_integer<std::uint8_t>(value)) {
        report_ = Report{.rank = *index + 1};
    } else if (to_lower(value) == "done") {
        return std::exchange(report_, std::nullopt);
    }
    return std::nullopt;
}

std::vector<std::string> yixin_block(const Report& report, int size) {
    std::string evaluation = std::to_string(report.score);
    if (const std::int64_t moves = report.proven; moves != 0) {
        evaluation =
            moves > 0 ? "+M" + std::to_string(2 * moves - 1) : "-M" + std::to_string(-2 * moves);
    }
    std::vector<std::string> lines{
        "INFO PV " + std::to_string(report.rank - 1), "INFO DEPTH " + std::to_string(report.depth),
        "INFO TOTALNODES " + std::to_string(report.nodes), "INFO EVAL " + evaluation};
    if (report.win_probability) {
        lines.push_back("INFO WINRATE " + format_decimal(*report.win_probability, 3));
    }
    lines.emplace_back("INFO BESTLINE");
    for (const Point point : report.line) {
        lines.back() += ' ' + to_wire(point, size);
    }
    lines.emplace_back("INFO PV DONE");
    return lines;
}

std::string yixin_name(Point point, int size) {
    return to_string(Point{size - 1 - point.y, size - 1 - point.x});
}

} // namespace cinque::protocol
