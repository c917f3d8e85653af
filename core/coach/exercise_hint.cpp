#include "core/coach/exercise_hint.hpp"

#include <cinque/tactics/threats.hpp>

#include <cstddef>
#include <utility>

namespace cinque {
namespace {

// Of the ways to make five through `point` in one direction, the stones of the fullest.
std::vector<Point> fullest_five(const Board& board, Point point, Point direction, Stone side) {
    std::vector<Point> fullest;
    for (int start = 1 - winning_length; start <= 0; ++start) {
        std::vector<Point> stones;
        bool is_open = true;
        for (int step = start; step < start + winning_length; ++step) {
            const Point other = point + direction * step;
            is_open = is_open && board.contains(other) && board.at(other) != opponent(side);
            if (board.at(other) == side) {
                stones.push_back(other);
            }
        }
        if (is_open && stones.size() > fullest.size()) {
            fullest = std::move(stones);
        }
    }
    return fullest;
}

// The stones of `side` in those of its lines through `point` that have at least `fewest`.
std::vector<Point> stones_in_line(const Board& board, Point point, Stone side, std::size_t fewest) {
    std::vector<Point> stones;
    for (const Point direction : directions) {
        const std::vector<Point> line = fullest_five(board, point, direction, side);
        if (line.size() >= fewest) {
            stones.insert(stones.end(), line.begin(), line.end());
        }
    }
    return stones;
}

Message hint_at_fork(ForkKind fork) {
    if (fork == ForkKind::double_four) {
        return message("Look for a double four with the marked stones.");
    }
    return fork == ForkKind::four_three
               ? message("Look for a four-three with the marked stones.")
               : message("Look for a double three with the marked stones.");
}

// Nothing if the move makes no four or open three.
std::optional<ExerciseHint> hint_at_threat(Board board, Point move, Stone side) {
    const std::optional<ForkKind> fork = fork_at(board, move, side);
    board.place(move, side);
    const std::vector<Threat> threats = threats_through(board, move);
    if (threats.empty()) {
        return std::nullopt;
    }
    ExerciseHint hint;
    for (const Threat& threat : threats) {
        hint.stones.insert(hint.stones.end(), threat.stones.begin(), threat.stones.end());
    }
    std::erase(hint.stones, move);
    const ThreatKind kind = threats.front().kind;
    if (kind == ThreatKind::open_four) {
        hint.sentence = message("Make an open four with the marked stones.");
    } else if (fork) {
        hint.sentence = hint_at_fork(*fork);
    } else {
        hint.sentence = kind == ThreatKind::four
                            ? message("Make a four with the marked stones.")
                            : message("Make an open three with the marked stones.");
    }
    return hint;
}

} // namespace

ExerciseHint hint_at_idea(const Position& position, Point move, bool defends) {
    const Board& board = position.board();
    const Stone side = position.to_move();
    const Stone other = opponent(side);
    if (position.stones().empty()) {
        return {message("Start where your lines have the most room.")};
    }
    if (board.wins(move, side)) {
        return {message("You can make five."), stones_in_line(board, move, side, 4)};
    }
    if (board.wins(move, other)) {
        return {message("Block the four first."), stones_in_line(board, move, other, 4)};
    }
    const std::vector<Point> against = stones_in_line(board, move, other, 2);
    const std::vector<Point> own = stones_in_line(board, move, side, 2);
    const std::optional<ExerciseHint> threat = hint_at_threat(board, move, side);
    if (!against.empty() && (defends || (!threat && own.empty()))) {
        return {message("See what {0} can do with the marked stones, and get in the way.", other),
                against};
    }
    return threat.value_or(
        ExerciseHint{message("Look for a quiet move: one that makes no four or open three."),
                     own.empty() ? stones_in_line(board, move, side, 1) : own});
}

} // namespace cinque
