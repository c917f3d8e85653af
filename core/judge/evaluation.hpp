// All that is known about a position: a proven result or else a chance, and the best moves.
#pragma once

#include <cinque/request.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace cinque {

// What a position or a move is worth to the side that is to move.
struct Value {
    double chance = 0.5; // Of winning, with a draw as half. 0 or 1 only if it is certain.
    // N: it wins in at most N moves of its own, the five included. -N: the opponent does.
    // 0: `chance` is an estimate.
    int proven = 0;

    static Value win_in(int moves) { return {1, moves}; }
    static Value loss_in(int moves) { return {0, -moves}; }
    static Value estimate(double chance);

    [[nodiscard]] bool is_win() const { return proven > 0; }
    [[nodiscard]] bool is_loss() const { return proven < 0; }
    // An estimate never reads 0 or 100.
    [[nodiscard]] int percent() const;
    friend bool operator==(const Value&, const Value&) = default;
};

// Quick wins come first, then the estimates, then the losses that last longest.
bool is_better(Value first, Value second);

// A move, its value to the side that plays it, and how play may go on.
struct Candidate {
    Value value;
    std::vector<Point> line; // Legal and never empty. A proof's line may end before the five.

    [[nodiscard]] Point move() const { return line.front(); }
    friend bool operator==(const Candidate&, const Candidate&) = default;
};

// The report's line must not be empty.
Candidate candidate_from(const Report& report);

struct Evaluation {
    Stone side = Stone::black; // To move.
    Value value;
    // The best first, and no two alike. Where a proof was carried over from the position before,
    // the winning move may be missing, and the list may be empty.
    std::vector<Candidate> moves;
    std::int64_t nodes = 0; // The limit of the deepest search behind it.
    bool is_over = false;   // Then `value.chance` is 0 after a five, and 0.5 on a full board.
    // Of several moves to choose from, all but the best are proven to lose.
    bool has_one_defence = false;

    [[nodiscard]] double chance_of(Stone stone) const {
        return stone == side ? value.chance : 1 - value.chance;
    }
    // Both are null if there is none.
    [[nodiscard]] const Candidate* best() const { return moves.empty() ? nullptr : &moves.front(); }
    [[nodiscard]] const Candidate* find(Point move) const;

    friend bool operator==(const Evaluation&, const Evaluation&) = default;
};

// Nothing unless the last stone made five or filled the board.
std::optional<Evaluation> final_evaluation(const Position& position);

// The value of the move that led to `after`, to the side that played it.
Value value_of_move(const Evaluation& after);
// The same, with the best reply and what follows it.
Candidate candidate_leading_to(Point move, const Evaluation& after);

} // namespace cinque
