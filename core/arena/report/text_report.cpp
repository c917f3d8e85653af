#include "core/arena/report/findings.hpp"
#include "core/arena/report/report.hpp"
#include "core/game/notation.hpp"

#include <algorithm>

namespace cinque {
namespace {

std::size_t character_count(const std::string& utf8) {
    return static_cast<std::size_t>(std::count_if(utf8.begin(), utf8.end(), [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    }));
}

// Names to the left, figures to the right.
std::string table_text(ResultTable table) {
    std::vector<std::string> headings;
    headings.reserve(table.headings.size());
    for (const Message& heading : table.headings) {
        headings.push_back(render(heading));
    }
    table.rows.insert(table.rows.begin(), headings);
    std::vector<std::size_t> widths(headings.size());
    for (const std::vector<std::string>& row : table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], character_count(row[column]));
        }
    }
    std::string text;
    for (const std::vector<std::string>& row : table.rows) {
        text.append(row[0]).append(widths[0] - character_count(row[0]), ' ');
        for (std::size_t column = 1; column < row.size(); ++column) {
            text.append(2 + widths[column] - character_count(row[column]), ' ').append(row[column]);
        }
        text.erase(text.find_last_not_of(' ') + 1).append("\n");
    }
    return text + '\n';
}

Message report_title(const MatchResults& results) {
    const MatchPlan& plan = results.terms.plan;
    const std::string_view rule = rule_id(plan.rule);
    if (plan.shard.count > 1) {
        return message("Shard {0}: {1} of {2} games, {3}×{3}, {4}", to_string(plan.shard),
                       results.games(), results.scheduled, plan.size, rule);
    }
    if (!results.is_complete()) {
        return message("Unfinished: {0} of {1} games, {2}×{2}, {3}", results.games(),
                       results.scheduled, plan.size, rule);
    }
    return plural_message("{0} game, {1}×{1}, {2}", "{0} games, {1}×{1}, {2}", results.games(),
                          plan.size, rule);
}

} // namespace

std::string text_report(const MatchResults& results) {
    std::string text = render(report_title(results)) + "\n\n";
    text += table_text(standings_table(results));
    if (results.standings.size() > 2) {
        text += table_text(cross_table(results));
    }
    for (const Message& finding : findings(results)) {
        text += render(finding) + '\n';
    }
    return text;
}

} // namespace cinque
