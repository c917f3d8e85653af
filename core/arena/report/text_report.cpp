#include "core/arena/report/findings.hpp"
#include "core/arena/report/report.hpp"
#include "core/arena/report/tables.hpp"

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
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - character_count(row[column]), ' ');
            text.append(column == 0 ? "" : "  ");
            text.append(column == table.name_column ? row[column] + padding
                                                    : padding + row[column]);
        }
        text.erase(text.find_last_not_of(' ') + 1).append("\n");
    }
    return text + '\n';
}

} // namespace

std::string text_report(const MatchResults& results) {
    using enum Column;
    std::string text = results.terms.title.empty() ? "" : results.terms.title + '\n';
    text += render(describe_progress(results)) + "\n\n";
    text += table_text(standings_table(
        results, {rank, name, elo, wins, draws, losses, score, as_black, as_white, forfeits}));
    if (std::ranges::any_of(results.standings,
                            [](const Standing& player) { return player.usage.timed_moves > 0; })) {
        text += table_text(
            standings_table(results, {name, mean_move, longest_move, late_moves, peak_memory}));
    }
    if (results.standings.size() > 2) {
        text += table_text(cross_table(results));
    }
    for (const Message& finding : findings(results)) {
        text += render(finding) + '\n';
    }
    for (const Standing& player : results.standings) {
        for (const Message& finding : forfeit_findings(player)) {
            text += render(finding) + '\n';
        }
    }
    for (const LeftOut& entry : results.terms.left_out) {
        text += render(message("{0} was left out.", entry.entry)) + '\n';
    }
    return text;
}

} // namespace cinque
