// What a stone on a free point would make: along one line, and with all four lines together. The
// tables are computed from the rules.
#pragma once

#include "plugins/master/board/lines.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cinque::master {

// Each is one stone short of the shape two places on, except that both fours precede the five.
enum class Shape : std::uint8_t { none, two, open_two, three, open_three, four, open_four, five };

enum class Threat : std::uint8_t {
    none,
    open_three,
    double_three,
    lone_four, // Nothing in the other directions can follow it up.
    four,
    four_three,
    open_four, // Or a double four.
    five,
};

inline constexpr std::size_t threat_count = 8;

// The shapes of a point's four lines.
class Shapes {
public:
    static constexpr std::size_t combinations = 1U << 12U;

    constexpr Shapes() = default;
    explicit constexpr Shapes(std::size_t index) : bits_(static_cast<std::uint16_t>(index)) {}

    // What a board gives a point with a stone on it: a five on every line.
    static constexpr Shapes of_taken_point() { return Shapes(combinations - 1); }

    [[nodiscard]] constexpr std::size_t index() const { return bits_; }

    constexpr Shape operator[](Direction direction) const {
        return static_cast<Shape>((index() >> (3 * direction)) & 7U);
    }

    [[nodiscard]] constexpr Shapes with(Direction direction, Shape shape) const {
        return Shapes((index() & ~(std::size_t{7} << (3 * direction))) |
                      static_cast<std::size_t>(shape) << (3 * direction));
    }

    friend constexpr bool operator==(Shapes, Shapes) = default;

private:
    std::uint16_t bits_ = 0;
};

class ShapeTable {
public:
    // Five points each way tell a five from a six.
    static constexpr int reach = 5;

    // Made on first use, and never changed.
    static const ShapeTable& of(Rule rule);

    // For both sides, at bit `reach` of `line`. What stands on that point is ignored.
    [[nodiscard]] std::array<Shape, 2> shapes(Stretch line) const {
        const Arms& before = arms_before_[line.key(0, reach)];
        const Arms& after = arms_after_[line.key(reach + 1, reach)];
        return {shapes_[before[0]][after[0]], shapes_[before[1]][after[1]]};
    }

    [[nodiscard]] Threat threat(Shapes shapes) const { return threats_[shapes.index()]; }

private:
    // An arm is the points from the centre out to the first obstacle: a bit for each own stone,
    // under a leading 1 that gives the length.
    static constexpr std::size_t arm_count = 2U << reach;
    static constexpr std::size_t key_count = 1U << (2 * reach);
    using Arms = std::array<std::uint8_t, 2>;

    explicit ShapeTable(Rule rule);
    [[nodiscard]] Shape classify(std::size_t before, std::size_t after, Rule rule) const;

    std::array<Arms, key_count> arms_before_{};
    std::array<Arms, key_count> arms_after_{};
    std::array<std::array<Shape, arm_count>, arm_count> shapes_{};
    std::array<Threat, Shapes::combinations> threats_{};
};

} // namespace cinque::master
