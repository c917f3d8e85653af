// The check itself: plays a strategy for Black against every reply.
#pragma once

#include "plugins/perfect/checker/grid.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <vector>

namespace cinque::checker {

struct Answer {
    Spot move = 0;
    int moves_left = 0; // The promise: a five within so many of Black's moves, this one included.
};

// It is given the moves so far, but must heed only where the stones stand.
using Strategy = std::function<std::optional<Answer>(const std::vector<Spot>& moves)>;

// Names the game in which the strategy fails, and how.
struct Refutation : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Tally {
    std::int64_t positions = 0; // In which the strategy was asked.
    int longest_game = 0;       // In Black's moves from the empty board.
};

class Walk {
public:
    explicit Walk(Strategy strategy) : strategy_(std::move(strategy)) {}

    // Throws a Refutation unless, after these moves, Black wins every game, and each promise is
    // lower than the one before.
    Tally check(const std::vector<Spot>& moves);

    // Checks the games from the empty board until they have `length` moves, an even number, and
    // returns them. Each is then still to check.
    std::vector<std::vector<Spot>> split(std::size_t length);

private:
    struct Won {
        int moves_left;
        int longest_game;
    };

    // Both return the longest game. Black must make five within `most_moves` more of his own.
    int black_moves(int most_moves);
    int white_moves(int most_moves);
    [[noreturn]] void refute(const std::string& fault) const;

    Strategy strategy_;
    Grid grid_;
    std::map<Grid::Key, Won> won_;
    std::int64_t positions_ = 0;
    std::optional<std::size_t> split_length_;
    std::vector<std::vector<Spot>> unchecked_;
};

} // namespace cinque::checker
