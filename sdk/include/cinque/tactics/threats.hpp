// Threats by the names that players give them. Each follows the rule in force: when exactly five
// win, a line that can only become six is no threat.
#pragma once

#include <cinque/board.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cinque {

enum class ThreatKind : std::uint8_t {
    open_four,  // Four in a row that win at either end.
    four,       // One more stone wins.
    open_three, // One more stone makes an open four. It may have a gap.
};

struct Threat {
    ThreatKind kind = ThreatKind::four;
    Stone stone = Stone::none;
    std::vector<Point> stones; // From one end to the other.
    std::vector<Point> points; // Where that one more stone goes.

    friend bool operator==(const Threat&, const Threat&) = default;
};

enum class ForkKind : std::uint8_t { double_four, four_three, double_three };

// A free point at which one stone would make two threats.
struct Fork {
    ForkKind kind = ForkKind::double_four;
    Stone stone = Stone::none;
    Point point;

    friend bool operator==(const Fork&, const Fork&) = default;
};

// Of both sides, with the stronger kinds first.
struct Threats {
    std::vector<Threat> lines;
    std::vector<Fork> forks;
};

namespace detail {

// The threat that there is if one more stone would make `run`.
inline std::optional<ThreatKind> threat_in(const Board& board, const Run& run, Stone stone) {
    if (is_winning_length(run.length, board.rule())) {
        return ThreatKind::four;
    }
    const auto wins_at = [&](Point end, Point outward) {
        switch (board.rule()) {
        case Rule::freestyle:
            return board.is_free(end);
        case Rule::standard:
            break;
        }
        return board.is_free(end) && board.at(end + outward) != stone;
    };
    const bool opens = run.length == winning_length - 1 &&
                       wins_at(run.first - run.direction, run.direction * -1) &&
                       wins_at(run.last() + run.direction, run.direction);
    return opens ? std::optional(ThreatKind::open_three) : std::nullopt;
}

inline std::vector<Point> stones_of(const Run& run, Point gap) {
    std::vector<Point> stones;
    for (int step = 0; step < run.length; ++step) {
        if (const Point point = run.first + run.direction * step; point != gap) {
            stones.push_back(point);
        }
    }
    return stones;
}

// The threats in one direction of which the stone at `point` is a part.
inline std::vector<Threat> threats_along(const Board& board, Point point, Point direction) {
    const Stone stone = board.at(point);
    const Run own = board.run_through(point, direction, stone);
    std::vector<Threat> threats;
    for (const Point gap : {own.first - direction, own.last() + direction}) {
        if (!board.is_free(gap)) {
            continue;
        }
        const Run run = board.run_through(gap, direction, stone);
        const std::optional<ThreatKind> kind = threat_in(board, run, stone);
        if (!kind) {
            continue;
        }
        const bool same_stones = !threats.empty() && threats.front().kind == *kind &&
                                 (*kind == ThreatKind::four ? own.length == 4 : own.length == 3);
        if (!same_stones) {
            threats.push_back({*kind, stone, stones_of(run, gap), {gap}});
        } else if (*kind == ThreatKind::four) {
            threats = {{ThreatKind::open_four,
                        stone,
                        stones_of(own, gap),
                        {threats.front().points.front(), gap}}};
        } else {
            threats.front().points.push_back(gap);
        }
    }
    return threats;
}

} // namespace detail

// The threats of which the stone at `point` is a part, with the stronger kinds first.
inline std::vector<Threat> threats_through(const Board& board, Point point) {
    std::vector<Threat> threats;
    for (const Point direction : directions) {
        for (Threat& threat : detail::threats_along(board, point, direction)) {
            threats.push_back(std::move(threat));
        }
    }
    std::ranges::stable_sort(threats, {}, &Threat::kind);
    return threats;
}

// The fork that `stone` would make at a free point. Leaves the board as it was.
inline std::optional<ForkKind> fork_at(Board& board, Point point, Stone stone) {
    if (board.wins(point, stone)) {
        return std::nullopt;
    }
    int fours = 0;
    int threes = 0; // In lines without a four, and once in each.
    for (const Point direction : directions) {
        board.place(point, stone);
        const std::vector<Threat> threats = detail::threats_along(board, point, direction);
        board.remove(point);
        const auto is_new = [&](Point five) {
            return !is_winning_length(board.run_through(five, direction, stone).length,
                                      board.rule());
        };
        int fours_here = 0;
        bool three_here = false;
        for (const Threat& threat : threats) {
            if (threat.kind == ThreatKind::open_three) {
                three_here = true;
            } else if (std::ranges::any_of(threat.points, is_new)) {
                ++fours_here;
            }
        }
        fours += fours_here;
        threes += three_here && fours_here == 0 ? 1 : 0;
    }
    if (fours >= 2) {
        return ForkKind::double_four;
    }
    if (fours + threes < 2) {
        return std::nullopt;
    }
    return fours == 1 ? ForkKind::four_three : ForkKind::double_three;
}

inline Threats find_threats(Board board) {
    Threats found;
    for (int y = 0; y < board.size(); ++y) {
        for (int x = 0; x < board.size(); ++x) {
            const Point point{x, y};
            if (board.is_free(point)) {
                for (const Stone stone : {Stone::black, Stone::white}) {
                    if (const std::optional<ForkKind> kind = fork_at(board, point, stone)) {
                        found.forks.push_back({*kind, stone, point});
                    }
                }
                continue;
            }
            for (Threat& threat : threats_through(board, point)) {
                if (threat.stones.front() == point) {
                    found.lines.push_back(std::move(threat));
                }
            }
        }
    }
    std::ranges::stable_sort(found.lines, {}, &Threat::kind);
    std::ranges::stable_sort(found.forks, {}, &Fork::kind);
    return found;
}

} // namespace cinque
