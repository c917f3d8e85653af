// Where a table can stand on a line: before each stone and, under Swap2, before each choice too.
#pragma once

#include "core/game/clock.hpp"
#include "core/game/swap2.hpp"
#include "core/records/game_tree.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace cinque {

struct Place {
    NodeId node = root_node; // Of the stone or the choice that led here.
    std::size_t cursor = 0;
    // Of the seat whose turn it is. Swap2's opener starts as Black, whatever it comes to play.
    Stone starting_side = Stone::black;
    std::optional<Swap2> swap2{}; // Nothing in an opened record, which is played by hand.

    [[nodiscard]] bool is_in_opening() const { return swap2 && !swap2->is_done(); }
};

// From the start of the tree's line to its end.
std::vector<Place> places_of(const GameTree& tree);

// The clock of the seat that started on that side, at the last of `places`, by the times in the
// record.
Clock clock_after(std::span<const Place> places, const Record& record, TimeControl control,
                  Stone starting_side);

} // namespace cinque
