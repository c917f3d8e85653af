// Where the points of a board are in a square of device pixels.
#pragma once

#include <cinque/board.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace cinque::gui {

struct Pixel {
    double x = 0;
    double y = 0;
};

// Every cell has the same whole number of pixels, so that every line is equally sharp.
class Geometry {
public:
    Geometry(int side, int size, bool coordinates, bool in_squares)
        : side_(side), size_(size),
          cell_(std::max(2, static_cast<int>(side / (size + (coordinates ? 1.5 : 0.6))))),
          line_width_(std::max(1, (cell_ + 16) / 48)), corner_((side - cell_ * size) / 2),
          coordinates_(coordinates), in_squares_(in_squares) {}

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int cell() const { return cell_; }
    [[nodiscard]] int line_width() const { return line_width_; }
    [[nodiscard]] bool has_coordinates() const { return coordinates_; }
    [[nodiscard]] bool in_squares() const { return in_squares_; }

    // The first pixel of grid line `index`, from the left or the top.
    [[nodiscard]] int line(int index) const {
        return corner_ + index * cell_ + (in_squares_ ? 0 : cell_ / 2) - line_width_ / 2;
    }
    [[nodiscard]] int line_count() const { return in_squares_ ? size_ + 1 : size_; }

    // Also for points just off the board, where the coordinates are.
    [[nodiscard]] Pixel centre(Point point) const {
        const double offset = line_width_ / 2.0 + (in_squares_ ? cell_ / 2.0 : 0);
        return {line(point.x) + offset, line(size_ - 1 - point.y) + offset};
    }

    [[nodiscard]] std::optional<Point> point_at(Pixel pixel) const {
        const Pixel a1 = centre({0, 0});
        const Point point{static_cast<int>(std::lround((pixel.x - a1.x) / cell_)),
                          static_cast<int>(std::lround((a1.y - pixel.y) / cell_))};
        const bool inside = point.x >= 0 && point.x < size_ && point.y >= 0 && point.y < size_;
        return inside ? std::optional(point) : std::nullopt;
    }

    friend bool operator==(const Geometry&, const Geometry&) = default;

private:
    int side_;
    int size_;
    int cell_;
    int line_width_;
    int corner_;
    bool coordinates_;
    bool in_squares_;
};

} // namespace cinque::gui
