#include "scores.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <tuple>

namespace cinque::builtin {
namespace {

// What a window is worth when it holds one to four stones. Steeper or more defensive weights
// lead to drawn games.
using Weights = std::array<int, 4>;
constexpr Weights building{6, 30, 150, 10'000'000};
constexpr Weights blocking{4, 18, 100, 100'000};

// The side to move gets to use its windows first.
constexpr Weights own_standing{5, 25, 60, 0};
constexpr Weights other_standing{4, 16, 50, 0};

void add_windows(PointMap<int>& scores, const ThreatBoard& board, Stone stone,
                 const Weights& weights) {
    int stones = 0;
    for (const int weight : weights) {
        board.for_each_window(stone, ++stones, [&](Point first, Point direction) {
            for (int step = 0; step < winning_length; ++step) {
                scores[first + direction * step] += weight;
            }
        });
    }
}

int sum_windows(const ThreatBoard& board, Stone stone, const Weights& weights) {
    int sum = 0;
    int stones = 0;
    for (const int weight : weights) {
        board.for_each_window(stone, ++stones, [&](Point, Point) { sum += weight; });
    }
    return sum;
}

// Keeps the first move, and those of a dead position, in the middle of the board.
int distance_from_centre(const Board& board, Point point) {
    const Point offset = point - board.centre();
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

} // namespace

std::vector<ScoredPoint> best_points(const ThreatBoard& board, Stone stone, std::size_t count,
                                     Random& random) {
    PointMap<int> scores;
    add_windows(scores, board, stone, building);
    add_windows(scores, board, opponent(stone), blocking);

    const std::uint64_t lot = random.next();
    const auto rank = [&](const ScoredPoint& scored) {
        const Point point = scored.point;
        return std::tuple(
            -scored.score, scored.score == 0 ? distance_from_centre(board.board(), point) : 0,
            scramble(lot + static_cast<std::uint64_t>(point.y * max_board_size + point.x)));
    };
    const auto is_better = [&](const ScoredPoint& a, const ScoredPoint& b) {
        return rank(a) < rank(b);
    };

    std::vector<ScoredPoint> best;
    best.reserve(count + 1);
    for (int y = 0; y < board.board().size(); ++y) {
        for (int x = 0; x < board.board().size(); ++x) {
            const ScoredPoint scored{{x, y}, scores[{x, y}]};
            if ((best.size() == count && scored.score < best.back().score) ||
                !board.board().is_free(scored.point)) {
                continue;
            }
            best.insert(std::upper_bound(best.begin(), best.end(), scored, is_better), scored);
            best.resize(std::min(best.size(), count));
        }
    }
    return best;
}

int standing(const ThreatBoard& board, Stone to_move) {
    return sum_windows(board, to_move, own_standing) -
           sum_windows(board, opponent(to_move), other_standing);
}

} // namespace cinque::builtin
