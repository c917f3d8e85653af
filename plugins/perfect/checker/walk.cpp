#include "plugins/perfect/checker/walk.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

namespace cinque::checker {
namespace {

using Spots = std::bitset<spot_count>;

// Forgetting a position only means checking it again.
constexpr std::int64_t least_work_to_remember = 40;
constexpr std::size_t most_remembered = 1'000'000;

Spots free_spots(const Grid& grid, std::size_t line) {
    Spots spots;
    for (const Spot spot : all_lines()[line]) {
        spots[spot] = grid.is_free(spot);
    }
    return spots;
}

// The first short cut. Black has just moved, and every reply but the `defences` loses in `moves`.
struct Threat {
    Spots defences = Spots().set();
    int moves = 0;
};

Threat threat_on(const Grid& grid) {
    Threat threat;
    if (!grid.lines_with(white, 4).empty()) {
        return threat;
    }
    // White cannot make five. So if he leaves Black a line of four, Black makes five.
    for (const std::size_t line : grid.lines_with(black, 4)) {
        threat = {threat.defences & free_spots(grid, line), 1};
    }
    if (threat.moves == 1) {
        return threat;
    }
    // Take two lines of three whose free spots are a, b and a, c. If White leaves a, b and c, and
    // makes no four, Black plays a. White then has no five, and cannot take both b and c.
    std::vector<Spots> threes;
    for (const std::size_t line : grid.lines_with(black, 3)) {
        const Spots pair = free_spots(grid, line);
        for (const Spots& other : threes) {
            if ((pair & other).any() && pair != other) {
                threat = {threat.defences & (pair | other), 2};
            }
        }
        threes.push_back(pair);
    }
    for (const std::size_t line : grid.lines_with(white, 3)) {
        threat.defences |= free_spots(grid, line);
    }
    return threat;
}

} // namespace

Tally Walk::check(const std::vector<Spot>& moves) {
    if (won_.size() > most_remembered) {
        won_.clear();
    }
    grid_ = {};
    for (const Spot move : moves) {
        grid_.play(move);
    }
    positions_ = 0;
    const int longest_game = black_moves(static_cast<int>(spot_count));
    return {positions_, longest_game};
}

std::vector<std::vector<Spot>> Walk::split(std::size_t length) {
    Walk start(strategy_); // What it remembers is not yet won.
    start.split_length_ = length;
    start.check({});
    return start.unchecked_;
}

int Walk::black_moves(int most_moves) {
    // The second short cut: a position that is won stays so, in whatever order its stones came and
    // however the board is turned.
    const Grid::Key key = grid_.key();
    if (const auto known = won_.find(key);
        known != won_.end() && known->second.moves_left <= most_moves) {
        return known->second.longest_game;
    }

    const std::int64_t positions_before = positions_++;
    const std::optional<Answer> answer = strategy_(grid_.moves());
    if (!answer) {
        refute("the strategy has no move");
    }
    if (!grid_.is_free(answer->move)) {
        refute("the strategy's move is not on a free point");
    }
    if (answer->moves_left < 1 || answer->moves_left > most_moves) {
        refute("the strategy promises five in " + std::to_string(answer->moves_left) + ", with " +
               std::to_string(most_moves) + " left of its last promise");
    }

    int longest_game = static_cast<int>(grid_.moves().size() / 2 + 1);
    if (grid_.moves().size() == split_length_) {
        unchecked_.push_back(grid_.moves());
    } else {
        grid_.play(answer->move);
        if (!grid_.last_move_won()) {
            longest_game = white_moves(answer->moves_left - 1);
        }
        grid_.take_back();
    }
    if (split_length_ || positions_ - positions_before >= least_work_to_remember) {
        won_[key] = {answer->moves_left, longest_game};
    }
    return longest_game;
}

int Walk::white_moves(int most_moves) {
    if (grid_.moves().size() == spot_count) {
        refute("the board is full");
    }
    const Threat threat = threat_on(grid_);
    if (most_moves < std::max(threat.moves, 1)) {
        refute("the five that the strategy promised cannot come in time");
    }
    int longest_game = static_cast<int>(grid_.moves().size() / 2 + 1) + threat.moves;
    for (Spot reply = 0; reply < spot_count && threat.defences.any(); ++reply) {
        if (threat.defences[reply] && grid_.is_free(reply)) {
            grid_.play(reply);
            if (grid_.last_move_won()) {
                refute("White has five");
            }
            longest_game = std::max(longest_game, black_moves(most_moves));
            grid_.take_back();
        }
    }
    return longest_game;
}

void Walk::refute(const std::string& fault) const {
    throw Refutation("After \"" + to_text(grid_.moves()) + "\", " + fault + '.');
}

} // namespace cinque::checker
