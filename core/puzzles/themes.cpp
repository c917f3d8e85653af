#include "core/puzzles/themes.hpp"

#include "core/judge/threat_solver.hpp"

#include <cinque/tactics/forcing_moves.hpp>

#include <algorithm>
#include <cstdint>

namespace cinque {
namespace {

Solution win_by(const Position& position, Forcing forcing, int most_moves) {
    constexpr std::int64_t nodes = 10'000;
    return solve(position, {.forcing = forcing, .moves = most_moves, .nodes = nodes});
}

Position as_freestyle(const Position& position) {
    Position twin(position.size(), Rule::freestyle);
    for (const Move& move : position.stones()) {
        twin.set_up(move);
    }
    twin.set_to_move(position.to_move());
    return twin;
}

// Whether somebody who counts six in a row as a win would go wrong.
bool is_exactly_five_trap(const Puzzle& puzzle) {
    // A false win that is any longer tempts nobody.
    constexpr int moves_that_tempt = 4;
    if (is_winning_length(winning_length + 1, puzzle.position.rule())) {
        return false;
    }
    const Stone other = opponent(puzzle.position.to_move());
    Position twin = as_freestyle(puzzle.position);
    const Solution tempting = win_by(twin, Forcing::fours_and_threes, moves_that_tempt);
    if (tempting.verdict == Verdict::win && tempting.line.front() != puzzle.solution.front()) {
        return true;
    }
    if (puzzle.is_defence()) {
        twin.play(puzzle.solution.front());
        return win_by(twin, Forcing::fours, moves_that_tempt).verdict == Verdict::win;
    }
    // The win ignores a four that could only become six.
    return std::ranges::any_of(puzzle.solution, [&](Point point) {
        const bool could_make_six =
            twin.to_move() == other && !ThreatBoard(twin.board()).five_points(other).empty();
        twin.play(point);
        return could_make_six;
    });
}

// Whether either side has a four, or can make one, that could only become six.
bool has_false_four(const Position& position) {
    const ThreatBoard real(position.board());
    const ThreatBoard twin(as_freestyle(position).board());
    const auto differs = [&](Stone stone) {
        return real.five_points(stone).size() != twin.five_points(stone).size() ||
               real.four_points(stone).size() != twin.four_points(stone).size();
    };
    return differs(Stone::black) || differs(Stone::white);
}

Puzzle with_trap_named(Puzzle puzzle) {
    if (is_exactly_five_trap(puzzle)) {
        puzzle.theme = PuzzleTheme::exactly_five;
    }
    return puzzle;
}

} // namespace

std::optional<Puzzle> win_puzzle(const Position& position, std::span<const Point> line) {
    const int moves = static_cast<int>(line.size() + 1) / 2;
    if (is_quiet_move(position, line.front())) {
        return with_trap_named({position, PuzzleTheme::quiet, moves, {line.begin(), line.end()}});
    }
    Solution win = win_by(position, Forcing::fours, SolveLimits::any_length);
    const bool is_by_fours = win.verdict == Verdict::win;
    if (!is_by_fours) {
        win = win_by(position, Forcing::fours_and_threes, moves);
    }
    if (win.verdict != Verdict::win || win.line.front() != line.front()) {
        return std::nullopt;
    }
    return with_trap_named(
        {position, is_by_fours ? PuzzleTheme::fours : PuzzleTheme::threes, win.moves, win.line});
}

Puzzle defence_puzzle(const Position& position, Point move) {
    return with_trap_named({position, PuzzleTheme::defence, 0, {move}});
}

bool may_have_theme(const Position& position, PuzzleTheme theme) {
    constexpr std::int64_t nodes = 500;
    const auto wins_by = [&position](Forcing forcing) {
        return solve(position, {.forcing = forcing, .nodes = nodes, .shorten = false}).verdict ==
               Verdict::win;
    };
    switch (theme) {
    case PuzzleTheme::fours:
        return wins_by(Forcing::fours);
    case PuzzleTheme::threes:
        return !wins_by(Forcing::fours) && wins_by(Forcing::fours_and_threes);
    case PuzzleTheme::exactly_five:
        return has_false_four(position);
    default:
        return true;
    }
}

bool is_quiet_move(const Position& position, Point move) {
    ThreatBoard board(position.board());
    board.place(move, position.to_move());
    return !defences(board, position.to_move(), Forcing::fours_and_threes);
}

std::vector<Point> threatening_moves(const Position& position) {
    const ThreatBoard board(position.board());
    const Stone mover = position.to_move();
    std::vector<Point> moves =
        attacking_points(board, mover, Forcing::fours_and_threes).to_vector();
    std::erase_if(moves, [&](Point move) { return is_quiet_move(position, move); });
    return moves;
}

bool has_forced_move(const Position& position) {
    const ThreatBoard board(position.board());
    return !board.five_points(Stone::black).empty() || !board.five_points(Stone::white).empty();
}

} // namespace cinque
