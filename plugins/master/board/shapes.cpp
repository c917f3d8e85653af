#include "plugins/master/board/shapes.hpp"

#include <algorithm>
#include <bit>

namespace cinque::master {
namespace {

// The arm in a key of `reach` points, whose nearest point is its lowest bit or its highest.
std::uint8_t arm_of(std::size_t own, std::size_t foe, bool nearest_is_lowest) {
    std::size_t stones = 0;
    int length = 0;
    for (; length < ShapeTable::reach; ++length) {
        const int bit = nearest_is_lowest ? length : ShapeTable::reach - 1 - length;
        if (((foe >> bit) & 1U) != 0) {
            break;
        }
        stones |= ((own >> bit) & 1U) << length;
    }
    return static_cast<std::uint8_t>(stones | std::size_t{1} << length);
}

int arm_length(std::size_t arm) {
    return static_cast<int>(std::bit_width(arm)) - 1;
}

int stones_in_a_row(std::size_t arm) {
    return std::min(std::countr_one(arm), arm_length(arm));
}

Threat combine(Shapes shapes) {
    const auto at_least = [shapes](Shape least) {
        return std::count_if(all_directions.begin(), all_directions.end(),
                             [&](Direction direction) { return shapes[direction] >= least; });
    };
    if (at_least(Shape::five) > 0) {
        return Threat::five;
    }
    if (at_least(Shape::open_four) > 0 || at_least(Shape::four) > 1) {
        return Threat::open_four;
    }
    if (at_least(Shape::four) > 0) {
        if (at_least(Shape::open_three) > 1) {
            return Threat::four_three;
        }
        return at_least(Shape::open_two) > 1 ? Threat::four : Threat::lone_four;
    }
    if (at_least(Shape::open_three) > 1) {
        return Threat::double_three;
    }
    return at_least(Shape::open_three) > 0 ? Threat::open_three : Threat::none;
}

} // namespace

const ShapeTable& ShapeTable::of(Rule rule) {
    static const ShapeTable freestyle(Rule::freestyle);
    static const ShapeTable standard(Rule::standard);
    switch (rule) {
    case Rule::freestyle:
        return freestyle;
    case Rule::standard:
        break;
    }
    return standard;
}

ShapeTable::ShapeTable(Rule rule) {
    for (std::size_t key = 0; key < key_count; ++key) {
        const std::size_t black = key & ((1U << reach) - 1);
        const std::size_t white = key >> reach;
        arms_before_[key] = {arm_of(black, white, false), arm_of(white, black, false)};
        arms_after_[key] = {arm_of(black, white, true), arm_of(white, black, true)};
    }
    // Downwards, because a shape follows from those with one more stone.
    for (std::size_t before = arm_count - 1; before > 0; --before) {
        for (std::size_t after = arm_count - 1; after > 0; --after) {
            shapes_[before][after] = classify(before, after, rule);
        }
    }
    for (std::size_t index = 0; index < Shapes::combinations; ++index) {
        threats_[index] = combine(Shapes(index));
    }
}

Shape ShapeTable::classify(std::size_t before, std::size_t after, Rule rule) const {
    if (is_winning_length(stones_in_a_row(before) + 1 + stones_in_a_row(after), rule)) {
        return Shape::five;
    }
    int fives = 0;
    Shape best = Shape::none;
    const auto consider = [&](Shape next) {
        fives += next == Shape::five ? 1 : 0;
        best = std::max(best, next);
    };
    for (int place = 0; place < winning_length - 1; ++place) {
        const std::size_t stone = std::size_t{1} << place;
        if (place < arm_length(before) && (before & stone) == 0) {
            consider(shapes_[before | stone][after]);
        }
        if (place < arm_length(after) && (after & stone) == 0) {
            consider(shapes_[before][after | stone]);
        }
    }
    if (fives > 0) {
        return fives > 1 ? Shape::open_four : Shape::four;
    }
    return best < Shape::three ? Shape::none : static_cast<Shape>(static_cast<int>(best) - 2);
}

} // namespace cinque::master
