// A hash of a position that is the same however the board is turned or mirrored, and in whatever
// order the stones came.
#pragma once

#include "core/game/symmetry.hpp"

#include <cinque/position.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cinque {

class PositionKey {
public:
    // Of the empty board.
    explicit PositionKey(int size);
    explicit PositionKey(const Position& position);

    // Adds a stone, or takes it away if it has been added.
    void toggle(Move stone);

    // Takes the position to the one image that stands for all eight. Equal positions give the same
    // answer, even where several symmetries would do.
    [[nodiscard]] Symmetry to_standard() const;
    [[nodiscard]] std::uint64_t value(Stone to_move) const;

    // Those that leave the position as it is, the identity among them.
    [[nodiscard]] std::vector<Symmetry> own_symmetries() const;

private:
    [[nodiscard]] std::uint64_t hash_of(Symmetry image) const {
        return hashes_[static_cast<std::size_t>(image)];
    }

    int size_;
    std::array<std::uint64_t, all_symmetries.size()> hashes_{}; // One for each image.
};

} // namespace cinque
