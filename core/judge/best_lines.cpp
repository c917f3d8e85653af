#include "core/judge/best_lines.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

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
    std::ranges::stable_sort(lines, is_better,
                             [](const Report& report) { return candidate_from(report).value; });
    return lines;
}

std::vector<Candidate> BestLines::candidates() const {
    std::vector<Candidate> moves;
    for (const Report& report : sorted()) {
        if (report.proven != 0 || report.win_probability) {
            moves.push_back(candidate_from(report));
        }
    }
    return moves;
}

} // namespace cinque
