#include "plugins/perfect/generator/adviser.hpp"

#include "plugins/perfect/strategy/solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace cinque::perfect {
namespace {

using master::Score;

constexpr double hopeless = std::numeric_limits<double>::infinity();
// Master's first find is taken as it is, if it wins within so many moves.
constexpr int short_win = 9;
// A win that Master cannot yet prove takes at least about so many.
constexpr int unproven_win = 10;

// A larger guess favours threats that only put the work off.
constexpr double trusted_size = 1'000'000;

// The harder the position, the more a poor move costs.
struct Effort {
    std::int64_t nodes;
    int lines;
    Score enough;     // To do without the next effort.
    Score too_little; // Past the opening, an earlier move was wrong, and had better be changed.
};
constexpr std::array<Effort, 5> efforts{{{10'000, 3, 1500, 100},
                                         {60'000, 1, 1400, 400},
                                         {300'000, 2, 1050, 550},
                                         {1'500'000, 3, 800, 700},
                                         {5'000'000, 3, 0, 800}}};
constexpr int opening_stones = 3;

Point point_of(Cell cell) {
    return {x_of(cell), y_of(cell)};
}

Cell first_move(const Report& report) {
    return cell_at(report.line.front().x, report.line.front().y);
}

bool is_as_good(const Report& line, const Report& best, int black_stones) {
    if (best.proven > 0 && black_stones > 2) {
        return line.proven > 0 && line.proven <= best.proven + 1;
    }
    return line.score >= std::min(best.score, master::best_estimate) - 200;
}

bool is_near(Cell cell, const Cells& stones) {
    return stones.any_of([&](Cell stone) {
        return std::abs(x_of(stone) - x_of(cell)) <= 2 && std::abs(y_of(stone) - y_of(cell)) <= 2;
    });
}

} // namespace

Adviser::Adviser()
    : engine_(master::shipped_weights(), {.always_remembers = true, .values_forced_moves = false}) {
}

std::optional<Cell> Adviser::advise(const Stones& stones, int most_moves, const Cells& tried) {
    const Report glance = think(stones, {.nodes = 2000}, tried).front();
    if (glance.proven < 0) {
        return std::nullopt;
    }
    if (glance.proven > 0 && glance.proven <= std::min(short_win, most_moves) &&
        stones.black.size() > 2) {
        return first_move(glance);
    }

    std::vector<Report> lines;
    for (const auto& [nodes, count, enough, too_little] : efforts) {
        lines =
            think(stones, {.nodes = glance.proven > 0 ? nodes / 3 : nodes, .lines = count}, tried);
        const Score score = lines.front().score;
        if (score < (stones.black.size() > opening_stones ? too_little : 0)) {
            return std::nullopt;
        }
        if (score > enough || most_moves < unproven_win) {
            break;
        }
    }
    std::erase_if(lines, [&, best = lines.front()](const Report& line) {
        // Master's wins are not always the shortest.
        const int moves = line.proven > 0 ? line.proven - 1 : unproven_win;
        return moves > most_moves || !is_as_good(line, best, stones.black.size());
    });
    return smallest_of(stones, lines);
}

std::optional<Cell> Adviser::smallest_of(const Stones& stones, const std::vector<Report>& lines) {
    if (lines.empty()) {
        return std::nullopt;
    }
    Cell best = first_move(lines.front());
    double smallest = trusted_size;
    for (const Report& line : lines) {
        const double size = lines.size() > 1 ? size_after(stones, first_move(line), smallest) : 0;
        if (size < smallest) {
            smallest = size;
            best = first_move(line);
        }
    }
    return best;
}

std::vector<Report> Adviser::think(const Stones& stones, const Limits& limits, const Cells& tried) {
    Request request{Position(board_size), limits};
    stones.black.for_each([&](Cell cell) {
        request.position.set_up({point_of(cell), Stone::black});
    });
    stones.white.for_each([&](Cell cell) {
        request.position.set_up({point_of(cell), Stone::white});
    });
    tried.for_each([&](Cell cell) { request.excluded.push_back(point_of(cell)); });
    std::vector<Report> lines;
    const auto keep = [&](const Report& line) {
        lines.resize(static_cast<std::size_t>(line.rank - 1));
        lines.push_back(line);
    };
    nodes_ += engine_.think(request, {.report = keep}).nodes;
    return lines;
}

double Adviser::size_after(const Stones& stones, Cell move, double enough) {
    const Stones played = stones.with_black(move);
    const Cells replies = ThreatBoard(played).defences() & played.free();
    const bool is_quiet = replies == played.free();
    std::vector<Cell> close;
    std::vector<Cell> distant;
    replies.for_each([&](Cell reply) {
        (!is_quiet || is_near(reply, played.black) ? close : distant).push_back(reply);
    });
    // One distant reply stands for them all.
    double size = distant.empty() ? 0
                                  : static_cast<double>(distant.size()) *
                                        size_of(played.with_white(distant[distant.size() / 5]));
    for (const Cell reply : close) {
        size += size < enough ? size_of(played.with_white(reply)) : 0;
    }
    return size;
}

double Adviser::size_of(const Stones& stones) {
    const Solution solution = solve(ThreatBoard(stones), 1000);
    if (solution.win) {
        return 10 + solution.nodes;
    }
    const Report glance = think(stones, {.nodes = 500}).front();
    if (glance.proven != 0) {
        return glance.proven > 0 ? 5000 * std::pow(1.5, glance.proven - 7) : hopeless;
    }
    return 100'000 * std::exp((1200 - std::min(glance.score, 1400)) / 150.0);
}

} // namespace cinque::perfect
