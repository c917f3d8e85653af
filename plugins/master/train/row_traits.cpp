#include "plugins/master/train/row_traits.hpp"

#include "plugins/master/board/shapes.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

namespace cinque::master {
namespace {

constexpr std::uint64_t line_bits = (1U << line_length) - 1;

// A kind of trait, and which one of that kind.
enum class TraitKind : std::uint8_t {
    // Of a line.
    outer_five,
    inner_five,
    middle_five,
    middle_seven,
    shapes,
    // Of a segment's point.
    along,
    high,
    middle,
    low,
    high_and_along,
    high_and_middle,
    all_across,
    // Of a segment's stones.
    own_row,
};
using Trait = std::pair<TraitKind, std::size_t>;
using Traits = std::array<Trait, RowTraits::per_row>;

Stretch mirrored(Stretch line) {
    Stretch mirror;
    for (int bit = 0; bit < line_length; ++bit) {
        mirror.own |= ((line.own >> bit) & 1U) << (line_length - 1 - bit);
        mirror.foe |= ((line.foe >> bit) & 1U) << (line_length - 1 - bit);
    }
    return mirror;
}

// The points on the board are one unbroken run, with the centre in it.
bool can_occur(Stretch line) {
    const std::uint64_t on_board = line.on_board() & line_bits;
    return ((on_board >> line_reach) & 1U) != 0 &&
           std::has_single_bit((on_board >> std::countr_zero(on_board)) + 1);
}

// Its five windows of five points, its middle seven, and its shapes.
Traits traits_of_line(Stretch line) {
    const Stretch mirror = mirrored(line);
    const auto middle = [&](int length) {
        const int first = line_reach - length / 2;
        return std::min(line.key(first, length), mirror.key(first, length));
    };
    const auto [own, foe] =
        ShapeTable::of(Rule::freestyle).shapes({line.own << 1U, line.foe << 1U});
    const std::size_t shapes = static_cast<std::size_t>(own) * 8 + static_cast<std::size_t>(foe);
    return {{{TraitKind::outer_five, line.key(0, winning_length)},
             {TraitKind::outer_five, mirror.key(0, winning_length)},
             {TraitKind::inner_five, line.key(1, winning_length)},
             {TraitKind::inner_five, mirror.key(1, winning_length)},
             {TraitKind::middle_five, middle(winning_length)},
             {TraitKind::middle_seven, middle(7)},
             {TraitKind::shapes, shapes * 4 + line.key(line_reach, 1)}}};
}

// Its shapes, alone and together. `group` counts on from one table to the next.
Traits traits_of_point(std::size_t group, ShapeRanks ranks) {
    const auto with = [](std::size_t number, std::size_t rank) {
        return number * ShapeRanks::count + rank;
    };
    const auto [low, middle, high] = ranks.across;
    const std::size_t table_and_view = group / (most_grouped_stones + 1);
    return {{{TraitKind::along, with(group, ranks.along)},
             {TraitKind::high, with(group, high)},
             {TraitKind::middle, with(group, middle)},
             {TraitKind::low, with(group, low)},
             {TraitKind::high_and_along, with(with(group, high), ranks.along)},
             {TraitKind::high_and_middle, with(with(group, high), middle)},
             {TraitKind::all_across, with(with(with(table_and_view, high), middle), low)}}};
}

// These rows are too common to need help. Each has one trait of its own, so many times over that it
// moves as fast as the other rows.
Traits traits_of_stones(std::size_t row) {
    Traits traits;
    traits.fill({TraitKind::own_row, row});
    return traits;
}

} // namespace

RowTraits::RowTraits() {
    std::map<Trait, std::uint32_t> numbers;
    const auto set = [&](std::size_t row, const Traits& traits) {
        is_learned[row] = true;
        std::transform(traits.begin(), traits.end(), of_row[row].begin(), [&](Trait trait) {
            return numbers.try_emplace(trait, static_cast<std::uint32_t>(numbers.size()))
                .first->second;
        });
    };
    for (std::uint64_t key = 0; key < 1U << (2 * line_length); ++key) {
        const Stretch line{key & line_bits, key >> line_length};
        if (can_occur(line) && line.own != line.foe) {
            set(index_of(line), traits_of_line(line));
        }
    }
    for (std::size_t first = first_own_row; first < first_stone_row; first += kind_count) {
        const std::size_t group = (first - first_own_row) / kind_count;
        for (std::size_t index = 0; index < Shapes::combinations; ++index) {
            set(first + kind_of_point(Shapes(index), 0),
                traits_of_point(group, {Shapes(index), 0}));
        }
        is_learned[first + kind_of_stone] = false;
    }
    for (std::size_t row = first_stone_row; row < row_count; ++row) {
        set(row, traits_of_stones(row));
    }
    count = numbers.size();
}

} // namespace cinque::master
