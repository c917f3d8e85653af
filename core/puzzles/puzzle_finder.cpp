#include "core/puzzles/puzzle_finder.hpp"

#include "core/coach/attempt.hpp"
#include "core/puzzles/themes.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace cinque {
namespace {

// What one search must show for the position to stay a candidate. Values are chances to win.
struct Sieve {
    std::int64_t nodes;
    double least_for_win;      // The best move's. At 1, it must be proven.
    double most_for_other_win; // The second best move's, beside a win.
    double least_for_defence;
    double most_for_other_defence; // At 0, it must be proven to lose.
};

constexpr std::array<Sieve, 4> sieves{{{300, 0.8, 0.75, 0.25, 0.05},
                                       {3'000, 0.9, 0.65, 0.3, 0},
                                       {25'000, 0.98, 0.6, 0.35, 0},
                                       {200'000, 1, 0.6, 0.35, 0}}};

// The search for the second best move prunes, and so may pass over a threat that wins.
bool has_another_winning_threat(Judge& judge, const Puzzle& puzzle) {
    constexpr SearchEffort effort{.nodes = 2'000};
    constexpr double nearly_winning = 0.8;
    return std::ranges::any_of(threatening_moves(puzzle.position), [&](Point move) {
        return move != puzzle.solution.front() &&
               judge.evaluate_move(puzzle.position, move, effort).value.chance >= nearly_winning;
    });
}

// Nothing unless the judge can follow its proof to the five, as it must for the user.
std::optional<Puzzle> proven_win_puzzle(Judge& judge, const Position& position,
                                        const Candidate& best, std::int64_t nodes) {
    const std::vector<Point> line = is_whole_win(position, best.line)
                                        ? best.line
                                        : judge.winning_line(position, 5 * nodes).moves;
    return is_whole_win(position, line) ? win_puzzle(position, line) : std::nullopt;
}

} // namespace

std::optional<Puzzle> find_puzzle(Judge& judge, const Position& position,
                                  const PuzzleWanted& is_wanted) {
    const auto may_be_wanted = [&](PuzzleTheme theme) {
        return is_wanted(theme, 0) && may_have_theme(position, theme);
    };
    if (has_forced_move(position) || std::ranges::none_of(shipped_themes, may_be_wanted)) {
        return std::nullopt;
    }
    std::optional<Puzzle> puzzle;
    for (const Sieve& sieve : sieves) {
        const Evaluation evaluation = judge.evaluate(position, {.nodes = sieve.nodes, .lines = 2});
        if (evaluation.moves.size() < 2) {
            return std::nullopt;
        }
        const Candidate& best = evaluation.moves[0];
        const double other = evaluation.moves[1].value.chance;
        const bool may_win =
            best.value.chance >= sieve.least_for_win && other <= sieve.most_for_other_win;
        puzzle.reset();
        if (best.value.is_win()) {
            puzzle = may_win ? proven_win_puzzle(judge, position, best, sieve.nodes) : std::nullopt;
        } else if (may_win && is_wanted(is_quiet_move(position, best.move()) ? PuzzleTheme::quiet
                                                                             : PuzzleTheme::threes,
                                        0)) {
            continue; // A deeper search may prove it.
        } else if (best.value.chance >= sieve.least_for_defence &&
                   other <= sieve.most_for_other_defence) {
            puzzle = defence_puzzle(position, best.move());
        }
        if (!puzzle || !is_wanted(puzzle->theme, puzzle->moves)) {
            return std::nullopt;
        }
    }
    return puzzle && !has_another_winning_threat(judge, *puzzle) ? puzzle : std::nullopt;
}

} // namespace cinque
