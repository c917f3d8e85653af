// A set of points that never allocates.
#pragma once

#include <cinque/board.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cinque {

// Iterates row by row from a1.
class PointSet {
public:
    class Iterator {
    public:
        Iterator(const PointSet& set, std::uint32_t rows) : set_(&set), rows_(rows) { enter_row(); }

        Point operator*() const { return {std::countr_zero(columns_), std::countr_zero(rows_)}; }
        Iterator& operator++() {
            columns_ &= columns_ - 1;
            if (columns_ == 0) {
                rows_ &= rows_ - 1;
                enter_row();
            }
            return *this;
        }
        friend bool operator==(const Iterator&, const Iterator&) = default;

    private:
        void enter_row() { columns_ = rows_ == 0 ? 0 : set_->row(std::countr_zero(rows_)); }

        const PointSet* set_;
        std::uint32_t rows_; // What is still to visit.
        std::uint32_t columns_ = 0;
    };

    void insert(Point point) {
        rows_[static_cast<std::size_t>(point.y)] |= 1U << point.x;
        used_rows_ |= 1U << point.y;
    }

    [[nodiscard]] bool contains(Point point) const { return (row(point.y) >> point.x & 1U) != 0; }
    [[nodiscard]] bool empty() const { return used_rows_ == 0; }
    [[nodiscard]] int size() const {
        int count = 0;
        for (Iterator point = begin(); point != end(); ++point) {
            ++count;
        }
        return count;
    }
    [[nodiscard]] Point front() const { return *begin(); }
    [[nodiscard]] Iterator begin() const { return {*this, used_rows_}; }
    [[nodiscard]] Iterator end() const { return {*this, 0}; }

    [[nodiscard]] std::vector<Point> to_vector() const {
        std::vector<Point> points;
        for (const Point point : *this) {
            points.push_back(point);
        }
        return points;
    }

    friend PointSet operator&(const PointSet& a, const PointSet& b) {
        PointSet both;
        for (const Point point : a) {
            if (b.contains(point)) {
                both.insert(point);
            }
        }
        return both;
    }

private:
    [[nodiscard]] std::uint32_t row(int y) const { return rows_[static_cast<std::size_t>(y)]; }

    std::array<std::uint32_t, max_board_size> rows_{};
    std::uint32_t used_rows_ = 0;
};

} // namespace cinque
