// The solver's board. It knows where either side can make a five or a four, and Black a three. It
// is small, so a search copies it and never takes a move back.
#pragma once

#include "plugins/perfect/strategy/stones.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cinque::perfect {

enum class Side : std::uint8_t { black, white };

inline constexpr std::size_t direction_count = 4;
inline constexpr std::size_t line_count = 15 + 15 + 29 + 29;

class ThreatBoard {
public:
    explicit ThreatBoard(const Stones& stones);

    // The cell must be free.
    [[nodiscard]] ThreatBoard after(Side side, Cell cell) const;

    // Where a stone of `side` would make a five, or a four.
    [[nodiscard]] const Cells& fives(Side side) const { return of(side).fives; }
    [[nodiscard]] Cells fours(Side side) const;
    // Fours with two ways to make five: open fours and double fours.
    [[nodiscard]] Cells winning_fours(Side side) const;

    // Where Black would make a four or an open three.
    [[nodiscard]] Cells threats() const;
    // Those in two directions at once.
    [[nodiscard]] Cells double_threats() const;
    // Those that could be in one five with `cell`.
    [[nodiscard]] Cells threats_near(Cell cell) const;

    // White's replies that leave Black no plain win: all cells, free or not, if Black threatens
    // none. White must have no five to make.
    [[nodiscard]] Cells defences() const;

private:
    using ByDirection = std::array<Cells, direction_count>;
    // The four lines through a cell, in 16 bits each.
    using Star = std::uint64_t;

    struct Half {
        std::array<std::uint16_t, line_count> lines{};
        Cells fives;
        ByDirection fours;
    };

    [[nodiscard]] const Half& of(Side side) const {
        return halves_[static_cast<std::size_t>(side)];
    }
    [[nodiscard]] Half& of(Side side) { return halves_[static_cast<std::size_t>(side)]; }
    [[nodiscard]] Star star(Side side, Cell cell) const;
    [[nodiscard]] Star fives_after(Side side, Cell cell) const;
    void put(Side side, Cell cell);
    void find_threats(Cell cell);

    std::array<Half, 2> halves_;
    ByDirection threes_;
};

} // namespace cinque::perfect
