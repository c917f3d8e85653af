#include "plugins/perfect/checker/grid.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace cinque::checker {
namespace {

const std::vector<std::size_t>& lines_through(Spot spot) {
    static const auto table = [] {
        std::array<std::vector<std::size_t>, spot_count> through;
        for (std::size_t line = 0; line < all_lines().size(); ++line) {
            for (const Spot member : all_lines()[line]) {
                through[member].push_back(line);
            }
        }
        return through;
    }();
    return table[spot];
}

} // namespace

const std::vector<Line>& all_lines() {
    static const auto lines = [] {
        std::vector<Line> found;
        const auto add = [&](Spot first, std::size_t step) {
            found.push_back(
                {first, first + step, first + 2 * step, first + 3 * step, first + 4 * step});
        };
        for (std::size_t y = 0; y < width; ++y) {
            for (std::size_t x = 0; x + 4 < width; ++x) {
                add(width * y + x, 1);     // Across.
                add(width * x + y, width); // Up.
                if (y + 4 < width) {
                    add(width * y + x, width + 1);     // Up to the right.
                    add(width * y + x + 4, width - 1); // Up to the left.
                }
            }
        }
        return found;
    }();
    return lines;
}

std::string to_text(const std::vector<Spot>& moves) {
    std::string text;
    for (const Spot spot : moves) {
        text += text.empty() ? "" : " ";
        text += static_cast<char>('a' + spot % width) + std::to_string(spot / width + 1);
    }
    return text;
}

void Grid::play(Spot spot) {
    moves_.push_back(spot);
    toggle_last_move();
}

void Grid::take_back() {
    toggle_last_move();
    moves_.pop_back();
}

bool Grid::last_move_won() const {
    const int five = 5 * weights[(moves_.size() - 1) % 2];
    return std::ranges::any_of(lines_through(moves_.back()),
                               [&](std::size_t line) { return sums_[line] == five; });
}

std::vector<std::size_t> Grid::lines_with(Colour colour, int count) const {
    std::vector<std::size_t> found;
    // Much of the check's time goes here, and memchr is faster than a loop.
    for (std::size_t from = 0; from < line_count; from = found.back() + 1) {
        const void* sum = std::memchr(&sums_[from], count * weights[colour], line_count - from);
        if (sum == nullptr) {
            break;
        }
        found.push_back(
            static_cast<std::size_t>(static_cast<const std::uint8_t*>(sum) - sums_.data()));
    }
    return found;
}

const Grid::Key& Grid::key() const {
    return *std::ranges::min_element(images_);
}

void Grid::toggle_last_move() {
    const Spot spot = moves_.back();
    const std::size_t colour = (moves_.size() - 1) % 2;
    is_taken_[spot] = !is_taken_[spot];
    const int change = is_taken_[spot] ? weights[colour] : -weights[colour];
    for (const std::size_t line : lines_through(spot)) {
        sums_[line] = static_cast<std::uint8_t>(sums_[line] + change);
    }
    // Mirroring in the diagonal and in the middle column, by turns, goes through all eight.
    std::size_t x = spot % width;
    std::size_t y = spot / width;
    for (std::size_t image = 0; image < images_.size(); ++image) {
        const std::size_t bit = colour * spot_count + width * y + x;
        images_[image][bit / 64] ^= std::uint64_t{1} << (bit % 64);
        if (image % 2 == 0) {
            std::swap(x, y);
        } else {
            x = width - 1 - x;
        }
    }
}

} // namespace cinque::checker
