#include "core/study/explorer/position_key.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <iterator>

namespace cinque {
namespace {

constexpr std::size_t hashed_points = std::size_t{max_board_size} * max_board_size;

// A random number for each point, Black's first and then White's.
constexpr auto stone_hashes = [] {
    std::array<std::uint64_t, 2 * hashed_points> hashes{};
    Random random(0);
    for (std::uint64_t& hash : hashes) {
        hash = random.next();
    }
    return hashes;
}();

} // namespace

PositionKey::PositionKey(int size) : size_(size) {
    hashes_.fill(derive_seed(1, static_cast<std::uint64_t>(size)));
}

PositionKey::PositionKey(const Position& position) : PositionKey(position.size()) {
    for (const Move& stone : position.stones()) {
        toggle(stone);
    }
}

void PositionKey::toggle(Move stone) {
    const std::size_t first = stone.stone == Stone::black ? 0 : hashed_points;
    for (std::size_t image = 0; image < hashes_.size(); ++image) {
        const Point point = apply(all_symmetries[image], stone.point, size_);
        hashes_[image] ^= stone_hashes[first + static_cast<std::size_t>(point.y * size_ + point.x)];
    }
}

Symmetry PositionKey::to_standard() const {
    return static_cast<Symmetry>(std::ranges::min_element(hashes_) - hashes_.begin());
}

std::uint64_t PositionKey::value(Stone to_move) const {
    const std::uint64_t least = std::ranges::min(hashes_);
    return to_move == Stone::black ? least : ~least;
}

std::vector<Symmetry> PositionKey::own_symmetries() const {
    std::vector<Symmetry> found;
    std::ranges::copy_if(all_symmetries, std::back_inserter(found), [this](Symmetry symmetry) {
        return hash_of(symmetry) == hash_of(Symmetry::identity);
    });
    return found;
}

} // namespace cinque
