// The board and the rules of five in a row.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace cinque {

inline constexpr int min_board_size = 5;
inline constexpr int max_board_size = 26;
inline constexpr int default_board_size = 15;
inline constexpr int winning_length = 5;

enum class Stone : std::uint8_t { none, black, white };

constexpr Stone opponent(Stone stone) {
    return stone == Stone::black ? Stone::white : Stone::black;
}

// Each has the value of its bit in plugin.h. Code that depends on what wins switches on the rule
// with no default, so that the compiler finds it when a rule is added.
enum class Rule : std::uint8_t {
    freestyle = 1, // Five or more win.
    standard = 2,  // Exactly five win; a longer line is legal and wins for nobody.
};

inline constexpr std::array all_rules{Rule::freestyle, Rule::standard};

constexpr bool is_winning_length(int length, Rule rule) {
    switch (rule) {
    case Rule::freestyle:
        return length >= winning_length;
    case Rule::standard:
        break;
    }
    return length == winning_length;
}

// An intersection, or the step between two. x counts from the left and y from the bottom.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point step, int count) {
        return {step.x * count, step.y * count};
    }
};

// "h8" for {7, 7}.
inline std::string to_string(Point point) {
    return static_cast<char>('a' + point.x) + std::to_string(point.y + 1);
}

// Across, up and the two diagonals.
inline constexpr std::array<Point, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

// An unbroken line of one colour.
struct Run {
    Point first;
    Point direction;
    int length = 0;

    [[nodiscard]] constexpr Point last() const { return first + direction * (length - 1); }
    friend constexpr bool operator==(const Run&, const Run&) = default;
};

// One value for each point of the largest board.
template <class Value>
class PointMap {
public:
    constexpr Value& operator[](Point point) { return values_[index(point)]; }
    constexpr const Value& operator[](Point point) const { return values_[index(point)]; }
    friend constexpr bool operator==(const PointMap&, const PointMap&) = default;

private:
    static constexpr std::size_t index(Point point) {
        return static_cast<std::size_t>(point.y * max_board_size + point.x);
    }

    std::array<Value, std::size_t{max_board_size} * max_board_size> values_{};
};

class Board {
public:
    explicit Board(int size = default_board_size, Rule rule = Rule::freestyle)
        : size_(size), rule_(rule) {
        if (size < min_board_size || size > max_board_size) {
            throw std::invalid_argument("a board has 5 to 26 lines");
        }
    }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Rule rule() const { return rule_; }
    [[nodiscard]] int stone_count() const { return stone_count_; }
    [[nodiscard]] bool is_full() const { return stone_count_ == size_ * size_; }
    [[nodiscard]] Point centre() const { return {size_ / 2, size_ / 2}; }

    [[nodiscard]] bool contains(Point point) const {
        return point.x >= 0 && point.x < size_ && point.y >= 0 && point.y < size_;
    }

    // Stone::none off the board too.
    [[nodiscard]] Stone at(Point point) const {
        return contains(point) ? stones_[point] : Stone::none;
    }

    // Whether a stone may be played here.
    [[nodiscard]] bool is_free(Point point) const {
        return contains(point) && stones_[point] == Stone::none;
    }

    // Row by row from a1.
    [[nodiscard]] std::vector<Point> free_points() const {
        std::vector<Point> points;
        points.reserve(static_cast<std::size_t>(size_ * size_ - stone_count_));
        for (int y = 0; y < size_; ++y) {
            for (int x = 0; x < size_; ++x) {
                if (is_free({x, y})) {
                    points.push_back({x, y});
                }
            }
        }
        return points;
    }

    // The point must be free.
    void place(Point point, Stone stone) {
        stones_[point] = stone;
        ++stone_count_;
    }

    // The point must hold a stone.
    void remove(Point point) {
        stones_[point] = Stone::none;
        --stone_count_;
    }

    // The run that `stone` has at `point`, or would have if it were played there.
    [[nodiscard]] Run run_through(Point point, Point direction, Stone stone) const {
        Run run{point, direction, 1};
        while (at(run.first - direction) == stone) {
            run.first = run.first - direction;
            ++run.length;
        }
        while (at(run.last() + direction) == stone) {
            ++run.length;
        }
        return run;
    }

    // The line with which `stone` wins at `point`, whether or not it has been played yet.
    [[nodiscard]] std::optional<Run> winning_run(Point point, Stone stone) const {
        for (const Point direction : directions) {
            const Run run = run_through(point, direction, stone);
            if (is_winning_length(run.length, rule_)) {
                return run;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool wins(Point point, Stone stone) const {
        return winning_run(point, stone).has_value();
    }

    friend bool operator==(const Board&, const Board&) = default;

private:
    int size_;
    Rule rule_;
    int stone_count_ = 0;
    PointMap<Stone> stones_;
};

} // namespace cinque
