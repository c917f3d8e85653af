#include "core/analysis/best_lines.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// Quick wins come first, then the estimates, then the losses that last longest.
double merit_of(const Report& report) {
    if (report.proven == 0) {
        return report.win_probability.value_or(0.5);
    }
    return (report.proven > 0 ? 1 : 0) + 1.0 / report.proven;
}

std::vector<Point> legal_part(Game game, const std::vector<Point>& line) {
    for (const Point point : line) {
        if (!game.can_play(point)) {
            break;
        }
        game.play(point);
    }
    return game.moves();
}

} // namespace

bool BestLines::take(Report report) {
    report.line = legal_part(start_, report.line);
    if (report.line.empty() || report.rank > count_) {
        return false;
    }
    const auto earlier = std::find_if(by_rank_.begin(), by_rank_.end(), [&](const auto& entry) {
        return entry.first != report.rank && entry.second.line.front() == report.line.front();
    });
    // A move that changes its rank trades places with the line that had it.
    if (earlier != by_rank_.end()) {
        if (const auto displaced = by_rank_.find(report.rank); displaced != by_rank_.end()) {
            earlier->second = displaced->second;
        } else {
            by_rank_.erase(earlier);
        }
    }
    const int rank = report.rank;
    by_rank_[rank] = std::move(report);
    return true;
}

std::vector<Report> BestLines::sorted() const {
    std::vector<Report> lines;
    lines.reserve(by_rank_.size());
    for (const auto& [rank, report] : by_rank_) {
        lines.push_back(report);
    }
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Report& a, const Report& b) { return merit_of(a) > merit_of(b); });
    return lines;
}

} // namespace cinque
