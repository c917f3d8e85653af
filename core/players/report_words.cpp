#include "core/players/report_words.hpp"

#include "core/game/notation.hpp"
#include "core/text/strings.hpp"

#include <cmath>
#include <cstdint>

namespace cinque {

bool has_score(const Report& report) {
    return report.score != 0 || (report.depth != 0 && report.proven == 0);
}

std::vector<Message> report_figures(const Report& report) {
    std::vector<Message> figures;
    if (report.depth != 0) {
        figures.push_back(message("depth {0}", report.depth));
    }
    if (has_score(report)) {
        figures.push_back(
            message("score {0}", (report.score > 0 ? "+" : "") + std::to_string(report.score)));
    }
    if (report.proven != 0) {
        figures.push_back(report.proven > 0
                              ? message("wins in {0}", report.proven)
                              : message("loses in {0}", -std::int64_t{report.proven}));
    } else if (report.win_probability) {
        figures.push_back(message("chance {0}%", std::lround(*report.win_probability * 100)));
    }
    if (report.nodes > 0) {
        figures.push_back(plural_message("{0} node", "{0} nodes", report.nodes));
    }
    return figures;
}

std::string line_text(const Report& report) {
    return join(point_names(report.line), " ");
}

std::string figures_text(const Report& report) {
    std::string text;
    for (const Message& figure : report_figures(report)) {
        text.append(text.empty() ? "" : ", ").append(render(figure));
    }
    return text.empty() ? "line" : text;
}

} // namespace cinque
