#include "core/arena/report/thought_words.hpp"

#include "core/arena/quantities.hpp"

#include <algorithm>
#include <cmath>

namespace cinque {
namespace {

// The median size of the scores, which the huge score of a won game does not move.
double usual_score(const std::vector<double>& scores) {
    std::vector<double> sizes(scores.size());
    std::transform(scores.begin(), scores.end(), sizes.begin(),
                   [](double score) { return std::abs(score); });
    std::sort(sizes.begin(), sizes.end());
    return sizes.empty() ? 1 : std::max(sizes[(sizes.size() - 1) / 2], 1.0);
}

} // namespace

std::string thought_text(const Thought& thought, const Wording& wording) {
    std::string text = format_move_time(thought.time);
    if (thought.is_late) {
        text = render(message("{0} (late)", text), wording);
    }
    if (thought.report) {
        for (const Message& figure : report_figures(*thought.report)) {
            text.append(", ").append(render(figure, wording));
        }
        text.append(thought.report->line.empty() ? "" : ": ").append(line_text(*thought.report));
    }
    return text;
}

std::vector<Opinion> opinions_of(Stone side, std::span<const Thought> thoughts,
                                 std::size_t opening_length) {
    std::vector<Opinion> opinions; // At first as `side` sees them, with raw scores.
    std::vector<double> scores;
    const std::size_t first = (opening_length + (side == Stone::black ? 0 : 1)) % 2;
    for (std::size_t index = first; index < thoughts.size(); index += 2) {
        const std::optional<Report>& report = thoughts[index].report;
        const std::size_t move = opening_length + index + 1;
        if (report && report->proven != 0) {
            opinions.push_back({move, report->proven > 0 ? 1.0 : 0.0});
        } else if (report && report->win_probability) {
            opinions.push_back({move, *report->win_probability});
        } else if (report && has_score(*report)) {
            opinions.push_back({move, scores.emplace_back(report->score), true});
        }
    }
    const double unit = 3 * usual_score(scores);
    for (Opinion& opinion : opinions) {
        double& value = opinion.for_black;
        value = opinion.is_scaled ? 0.5 + 0.5 * value / (std::abs(value) + unit) : value;
        value = side == Stone::black ? value : 1 - value;
    }
    return opinions;
}

} // namespace cinque
