// The moves that make a threat, and all the moves that answer one.
#pragma once

#include <cinque/tactics/solution.hpp>
#include <cinque/tactics/threat_board.hpp>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace cinque {

// The points, with those that do most for `stone` and against its opponent first.
inline std::vector<Point> strongest_first(const ThreatBoard& board, const PointSet& points,
                                          Stone stone) {
    std::vector<Point> moves = points.to_vector();
    if (moves.size() < 2) {
        return moves;
    }
    std::vector<std::pair<int, Point>> ranked;
    ranked.reserve(moves.size());
    for (const Point point : moves) {
        const int strength = 6 * board.windows_through(point, stone, 3) +
                             4 * board.windows_through(point, stone, 2) +
                             board.windows_through(point, stone, 1) +
                             4 * board.windows_through(point, opponent(stone), 3) +
                             2 * board.windows_through(point, opponent(stone), 2);
        ranked.emplace_back(-strength, point);
    }
    std::sort(ranked.begin(), ranked.end());
    std::transform(ranked.begin(), ranked.end(), moves.begin(),
                   [](const auto& move) { return move.second; });
    return moves;
}

// Every point at which `stone` makes a threat, and a few at which it only nearly does. It must
// have no threat yet.
inline PointSet attacking_points(const ThreatBoard& board, Stone stone, Forcing forcing) {
    const PointSet fours = board.four_points(stone);
    PointSet points = fours;
    if (forcing == Forcing::fours) {
        return points;
    }
    // An unstoppable four needs two windows of three stones that share a free point. A new stone
    // either fills both, or fills one that crosses a four point.
    PointSet seen;
    board.for_each_window(stone, 2, [&](Point first, Point direction) {
        bool crosses = false;
        for (int step = 0; step < winning_length; ++step) {
            crosses = crosses || fours.contains(first + direction * step);
        }
        for (int step = 0; step < winning_length; ++step) {
            const Point point = first + direction * step;
            if ((crosses || seen.contains(point)) && board.board().is_free(point)) {
                points.insert(point);
            }
            seen.insert(point);
        }
    });
    return points;
}

// The points at which one stone stops every unstoppable four that `attacker` could make next.
// There may be none. No value means that there is nothing to stop.
inline std::optional<PointSet> blocks_of_threes(const ThreatBoard& board, Stone attacker) {
    std::optional<PointSet> blocks;
    for (const Point four : board.unstoppable_four_points(attacker)) {
        PointSet stops = board.five_points_after(four, attacker);
        if (stops.size() > 2) {
            stops = {}; // Taking one of three five points would leave two.
        }
        stops.insert(four);
        blocks = blocks ? *blocks & stops : stops;
    }
    return blocks;
}

// Every move that does not lose at once to the attacker's threat: the block of a four, or the
// blocks of a three and then the defender's own fours. No value means that there is no threat.
// The defender must have no five point.
inline std::optional<std::vector<Point>> defences(const ThreatBoard& board, Stone attacker,
                                                  Forcing forcing) {
    if (const PointSet fives = board.five_points(attacker); !fives.empty()) {
        return fives.size() > 1 ? std::vector<Point>{} : fives.to_vector();
    }
    const auto blocks =
        forcing == Forcing::fours ? std::nullopt : blocks_of_threes(board, attacker);
    if (!blocks) {
        return std::nullopt;
    }
    std::vector<Point> moves = strongest_first(board, *blocks, opponent(attacker));
    for (const Point four : board.four_points(opponent(attacker))) {
        if (!blocks->contains(four)) {
            moves.push_back(four);
        }
    }
    return moves;
}

// What to play against a threat that has no defence: a block of one half of it.
inline Point token_defence(const ThreatBoard& board, Stone attacker) {
    const PointSet fives = board.five_points(attacker);
    return fives.empty() ? board.unstoppable_four_points(attacker).front() : fives.front();
}

} // namespace cinque
