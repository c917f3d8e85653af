// The checker's own board, and all that it knows of the game: five of a colour in a line win.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cinque::checker {

inline constexpr std::size_t width = 15;
inline constexpr std::size_t spot_count = width * width;

// width * y + x.
using Spot = std::size_t;
// Five spots in a row. A longer run of stones holds such a line, and so wins too.
using Line = std::array<Spot, 5>;

enum Colour : std::uint8_t { black, white };

// Every line of the board.
const std::vector<Line>& all_lines();

// "h8 h9"
std::string to_text(const std::vector<Spot>& moves);

class Grid {
public:
    // A bit for each spot and colour: no two positions share one.
    using Key = std::array<std::uint64_t, 8>;

    // The colours take turns, Black first. The spot must be free.
    void play(Spot spot);
    void take_back();

    [[nodiscard]] const std::vector<Spot>& moves() const { return moves_; }
    [[nodiscard]] bool is_free(Spot spot) const { return spot < spot_count && !is_taken_[spot]; }
    [[nodiscard]] bool last_move_won() const;

    // The places in all_lines() of those with `count` stones of `colour` and none of the other.
    [[nodiscard]] std::vector<std::size_t> lines_with(Colour colour, int count) const;

    // The same for the eight positions that turning and mirroring the board make of this one.
    [[nodiscard]] const Key& key() const;

private:
    void toggle_last_move();

    static constexpr std::size_t line_count = 572;
    static constexpr std::array<int, 2> weights{1, 8};

    std::vector<Spot> moves_;
    std::array<bool, spot_count> is_taken_{};
    std::array<std::uint8_t, line_count> sums_{}; // Of the weights of each line's stones.
    std::array<Key, 8> images_{};
};

} // namespace cinque::checker
