#include "plugins/master/train/line_traits.hpp"

#include "plugins/master/board/shapes.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

namespace cinque::master {
namespace {

constexpr std::uint64_t line_bits = (1U << line_length) - 1;

// A kind of trait, and which one of that kind.
using Trait = std::pair<int, std::size_t>;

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

std::array<Trait, 7> traits_of(Stretch line) {
    const Stretch mirror = mirrored(line);
    const auto middle = [&](int length) {
        const int first = line_reach - length / 2;
        return std::min(line.key(first, length), mirror.key(first, length));
    };
    const auto [own, foe] =
        ShapeTable::of(Rule::freestyle).shapes({line.own << 1U, line.foe << 1U});
    const std::size_t shapes = static_cast<std::size_t>(own) * 8 + static_cast<std::size_t>(foe);
    return {{{0, line.key(0, winning_length)},
             {0, mirror.key(0, winning_length)},
             {1, line.key(1, winning_length)},
             {1, mirror.key(1, winning_length)},
             {2, middle(winning_length)},
             {3, middle(7)},
             {4, shapes * 4 + line.key(line_reach, 1)}}};
}

} // namespace

LineTraits::LineTraits() {
    std::map<Trait, std::uint32_t> numbers;
    for (std::uint64_t key = 0; key < 1U << (2 * line_length); ++key) {
        const Stretch line{key & line_bits, key >> line_length};
        if (!can_occur(line)) {
            continue;
        }
        const LineIndex index = index_of(line);
        has_stones[index] = line.own != line.foe;
        parts[index][0] = index;
        std::size_t place = 1;
        for (const Trait& trait : traits_of(line)) {
            const auto unused = static_cast<std::uint32_t>(line_count + numbers.size());
            parts[index][place++] = numbers.try_emplace(trait, unused).first->second;
        }
    }
    part_count += numbers.size();
}

} // namespace cinque::master
