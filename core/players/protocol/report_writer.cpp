#include "core/players/protocol/report_writer.hpp"

#include "core/players/protocol/vocabulary.hpp"
#include "core/players/protocol/yixin.hpp"
#include "core/players/report_words.hpp"
#include "core/text/strings.hpp"

#include <utility>

namespace cinque::protocol {

std::vector<std::string> ReportWriter::take(const Report& report) {
    constexpr Milliseconds interval{200};
    held_[report.rank] = report;
    std::vector<std::string> lines;
    if (std::chrono::steady_clock::now() - written_at_ >= interval) {
        lines = finish();
    }
    if (style_.cinque) {
        lines.push_back("MESSAGE " + std::string(report_word) + ' ' + format_report(report, size_));
    }
    if (style_.yixin_blocks) {
        const std::vector<std::string> block = yixin_block(report, size_);
        lines.insert(lines.end(), block.begin(), block.end());
    }
    return lines;
}

std::vector<std::string> ReportWriter::finish() {
    written_at_ = std::chrono::steady_clock::now();
    std::vector<std::string> lines;
    for (const auto& [rank, report] : std::exchange(held_, {})) {
        if (style_.yixin_realtime && rank == 1 && !report.line.empty()) {
            lines.push_back("MESSAGE REALTIME BEST " + to_wire(report.line.front(), size_));
            lines.push_back("MESSAGE REALTIME VAL " + std::to_string(report.score));
            lines.push_back("MESSAGE REALTIME PV " + line_for_people(report));
        }
        if (style_.words) {
            lines.push_back("MESSAGE " + (rank > 1 ? '(' + std::to_string(rank) + ") " : "") +
                            figures_text(report) + ": " + line_for_people(report));
        }
    }
    return lines;
}

// With the points as the manager's board labels them.
std::string ReportWriter::line_for_people(const Report& report) const {
    std::vector<std::string> points;
    points.reserve(report.line.size());
    for (const Point point : report.line) {
        points.push_back(style_.yixin_realtime ? yixin_name(point, size_) : to_wire(point, size_));
    }
    return join(points, " ");
}

} // namespace cinque::protocol
