#include "plugins/perfect/strategy/threat_board.hpp"

#include <bit>
#include <utility>

namespace cinque::perfect {
namespace {

constexpr int lane_bits = 16;
constexpr std::array<int, direction_count> steps{1, row_length, row_length + 1, 1 - row_length};

// A cell's four lines. A cell's bit in a line is its x, or in a column its y. The top bit is never
// on the board, so no pattern runs on from one line of a star into the next.
struct Crossing {
    std::array<std::uint8_t, direction_count> lines{};
    std::array<int, direction_count> origins{}; // Where bit 0 would be.
    std::uint64_t centre = 0;
    std::uint64_t on_board = 0;
};

struct Geometry {
    std::array<Crossing, 256> crossings{};
    std::array<Cells, line_count> lines{};
    std::array<Cells, 256> near{};
};

Geometry make_geometry() {
    Geometry made;
    std::array<std::uint64_t, line_count> on_board{};
    all_cells.for_each([&](Cell cell) {
        const int x = x_of(cell);
        const int y = y_of(cell);
        const std::array lines{y, 15 + x, 44 + x - y, 59 + x + y};
        Crossing& crossing = made.crossings[cell];
        for (std::size_t direction = 0; direction < direction_count; ++direction) {
            const int bit = direction == 1 ? y : x;
            const auto line = static_cast<std::uint8_t>(lines[direction]);
            crossing.lines[direction] = line;
            crossing.origins[direction] = cell - bit * steps[direction];
            crossing.centre |= std::uint64_t{1} << bit << (lane_bits * direction);
            made.lines[line].add(cell);
            on_board[line] |= std::uint64_t{1} << bit;
        }
        for (const auto& [across, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            for (int distance = -4; distance <= 4; ++distance) {
                if (is_on_board(x + across * distance, y + up * distance)) {
                    made.near[cell].add(cell_at(x + across * distance, y + up * distance));
                }
            }
        }
    });
    for (Crossing& crossing : made.crossings) {
        for (std::size_t direction = 0; direction < direction_count; ++direction) {
            crossing.on_board |= on_board[crossing.lines[direction]] << (lane_bits * direction);
        }
    }
    return made;
}

const Geometry geometry = make_geometry();

// The free bits of a star where a stone would make each.
struct Patterns {
    std::uint64_t fives;
    std::uint64_t fours;
    std::uint64_t threes;
};

// A bit of the sums stands for the four or five points that start there.
inline Patterns patterns_of(std::uint64_t own, std::uint64_t free) {
    const std::uint64_t open = own | free;
    const std::uint64_t open_4 = open & open >> 1U & open >> 2U & open >> 3U;
    const std::uint64_t open_5 = open_4 & open >> 4U;

    const std::uint64_t one_of_2 = own ^ own >> 1U;
    const std::uint64_t two_of_2 = own & own >> 1U;
    const std::uint64_t two_of_4 =
        (one_of_2 & one_of_2 >> 2U) | ((two_of_2 ^ two_of_2 >> 2U) & ~(one_of_2 | one_of_2 >> 2U));
    const std::uint64_t three_of_4 = (one_of_2 & two_of_2 >> 2U) | (two_of_2 & one_of_2 >> 2U);
    const std::uint64_t four_of_4 = two_of_2 & two_of_2 >> 2U;
    const std::uint64_t fifth = own >> 4U;

    const auto cover_4 = [](std::uint64_t starts) {
        const std::uint64_t two = starts | starts << 1U;
        return two | two << 2U;
    };
    const auto cover_5 = [&](std::uint64_t starts) { return cover_4(starts) | starts << 4U; };
    return {free & cover_5(open_5 & (four_of_4 | (three_of_4 & fifth))),
            free & cover_5(open_5 & ((three_of_4 & ~fifth) | (two_of_4 & fifth))),
            free & cover_4(open_4 & two_of_4 & free << 1U & free >> 4U)};
}

template <class Visit>
void for_each_cell(const Crossing& crossing, std::uint64_t star, Visit visit) {
    for (; star != 0; star &= star - 1) {
        const int bit = std::countr_zero(star);
        const auto direction = static_cast<std::size_t>(bit / lane_bits);
        visit(direction,
              static_cast<Cell>(crossing.origins[direction] + bit % lane_bits * steps[direction]));
    }
}

inline void replace_lines(std::array<Cells, direction_count>& sets, const Crossing& crossing,
                          std::uint64_t star) {
    for (std::size_t direction = 0; direction < direction_count; ++direction) {
        sets[direction] = sets[direction] - geometry.lines[crossing.lines[direction]];
    }
    for_each_cell(crossing, star,
                  [&](std::size_t direction, Cell cell) { sets[direction].add(cell); });
}

constexpr bool has_several(std::uint64_t bits) {
    return (bits & (bits - 1)) != 0;
}

} // namespace

ThreatBoard::ThreatBoard(const Stones& stones) {
    stones.black.for_each([&](Cell cell) { put(Side::black, cell); });
    stones.white.for_each([&](Cell cell) { put(Side::white, cell); });
    (stones.black | stones.white).for_each([&](Cell cell) { find_threats(cell); });
}

ThreatBoard ThreatBoard::after(Side side, Cell cell) const {
    ThreatBoard next = *this;
    next.put(side, cell);
    Cells taken;
    taken.add(cell);
    for (Half& half : next.halves_) {
        half.fives = half.fives - taken;
    }
    // The cell's threats are all in its own lines.
    next.find_threats(cell);
    return next;
}

Cells ThreatBoard::fours(Side side) const {
    const ByDirection& sets = of(side).fours;
    return sets[0] | sets[1] | sets[2] | sets[3];
}

Cells ThreatBoard::winning_fours(Side side) const {
    Cells winning;
    fours(side).for_each([&](Cell cell) {
        if (has_several(fives_after(side, cell))) {
            winning.add(cell);
        }
    });
    return winning;
}

Cells ThreatBoard::threats() const {
    return fours(Side::black) | threes_[0] | threes_[1] | threes_[2] | threes_[3];
}

Cells ThreatBoard::double_threats() const {
    Cells once;
    Cells twice;
    for (std::size_t direction = 0; direction < direction_count; ++direction) {
        const Cells here = of(Side::black).fours[direction] | threes_[direction];
        twice = twice | (once & here);
        once = once | here;
    }
    return twice;
}

Cells ThreatBoard::threats_near(Cell cell) const {
    return threats() & geometry.near[cell];
}

Cells ThreatBoard::defences() const {
    if (!fives(Side::black).empty()) {
        return fives(Side::black).size() == 1 ? fives(Side::black) : Cells{};
    }
    Cells blocks = all_cells;
    fours(Side::black).for_each([&](Cell four) {
        const Star ends = fives_after(Side::black, four);
        if (has_several(ends)) {
            Cells stops;
            stops.add(four);
            if (!has_several(ends & (ends - 1))) {
                for_each_cell(geometry.crossings[four], ends,
                              [&](std::size_t, Cell end) { stops.add(end); });
            }
            blocks = blocks & stops;
        }
    });
    return blocks | fours(Side::white);
}

ThreatBoard::Star ThreatBoard::star(Side side, Cell cell) const {
    const auto& lines = of(side).lines;
    const auto& index = geometry.crossings[cell].lines;
    return Star{lines[index[0]]} | Star{lines[index[1]]} << 16U | Star{lines[index[2]]} << 32U |
           Star{lines[index[3]]} << 48U;
}

ThreatBoard::Star ThreatBoard::fives_after(Side side, Cell cell) const {
    const Crossing& crossing = geometry.crossings[cell];
    const Star own = star(side, cell) | crossing.centre;
    const Star other = star(side == Side::black ? Side::white : Side::black, cell);
    return patterns_of(own, crossing.on_board & ~(own | other)).fives;
}

void ThreatBoard::put(Side side, Cell cell) {
    const Crossing& crossing = geometry.crossings[cell];
    for (std::size_t direction = 0; direction < direction_count; ++direction) {
        of(side).lines[crossing.lines[direction]] |=
            static_cast<std::uint16_t>(crossing.centre >> (lane_bits * direction));
    }
}

void ThreatBoard::find_threats(Cell cell) {
    const Crossing& crossing = geometry.crossings[cell];
    const Star black = star(Side::black, cell);
    const Star white = star(Side::white, cell);
    const Star free = crossing.on_board & ~(black | white);
    const auto note = [&](Half& half, const Patterns& found) {
        for_each_cell(crossing, found.fives, [&](std::size_t, Cell five) { half.fives.add(five); });
        replace_lines(half.fours, crossing, found.fours);
    };
    const Patterns blacks = patterns_of(black, free);
    note(of(Side::black), blacks);
    note(of(Side::white), patterns_of(white, free));
    replace_lines(threes_, crossing, blacks.threes);
}

} // namespace cinque::perfect
