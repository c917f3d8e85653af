// Some moves of a line, and how they are to be shown: as one picture, or as an animation's frames.
#pragma once

#include "app/gui/picture/picture.hpp"
#include "core/records/record.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace cinque::gui {

struct DiagramStyle {
    bool numbers = true;
    bool numbers_from_one = false;
    bool coordinates = true;
    bool crop = false;
    bool print = false;
};

struct Diagram {
    Record record = Record();
    RecordLine line{}; // One of the record's. Its cursor does not matter.
    // Counted from 1. Earlier moves have no number, and later ones are not shown.
    std::size_t first_move = 1;
    std::size_t last_move = 0;
    DiagramStyle style{};

    // With the record's labels and marks.
    [[nodiscard]] Scene scene() const { return scene_after(last_move); }
    // The position before the first move, unless that is an empty board, and then each move's.
    [[nodiscard]] std::vector<Scene> frames() const;
    // Whether the last move is that of the record's main line.
    [[nodiscard]] bool shows_the_end() const;
    // The moves so far and what the picture shows on the board, without comments or variations.
    [[nodiscard]] Record shown_record() const;

private:
    [[nodiscard]] Scene scene_after(std::size_t moves) const;
};

// All stones, labels and marks of these scenes, with a free line around them. Nothing if that is
// the whole board, or there are none.
std::optional<BoardArea> area_of(const std::vector<Scene>& scenes);

} // namespace cinque::gui
