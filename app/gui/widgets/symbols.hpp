// The small line drawings on buttons and cards.
#pragma once

#include <wx/bmpbndl.h>
#include <wx/colour.h>

#include <cstdint>

namespace cinque::gui {

enum class Symbol : std::uint8_t {
    chevron,
    pencil,
    tick,
    cross,
    bulb,
    cup,
    flag,
    hourglass,
    equals,
    left,
    right,
    up,
    down,
    top,
    bin,
    undo,
    redo,
    stone,
    letter,
    tag,
    circle,
    square,
    triangle,
    exclamation,
    question
};

// `side` is in device-independent pixels.
wxBitmapBundle symbol_bitmap(Symbol symbol, const wxColour& colour, int side);

} // namespace cinque::gui
