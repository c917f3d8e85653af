// The board's looks, as data.
#pragma once

#include "core/text/message.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace cinque::gui {

using Rgb = std::uint32_t; // 0xRRGGBB

struct StoneColours {
    Rgb body; // On paper, the ink.
    Rgb highlight;
    Rgb rim;
    Rgb label; // Move numbers.
    Rgb last_move;
};

struct Theme {
    std::string_view id; // In the settings.
    Message name;
    bool on_paper = false; // Crosses and circles in squares, not stones on intersections.
    bool is_dark = false;  // The controls around it should be dark too.
    bool has_shadows = true;
    Rgb board_light;
    Rgb board_dark;
    double grain = 0; // How far the grain darkens the board, from 0 to 1.
    Rgb grid;
    Rgb text;
    StoneColours black;
    StoneColours white;
    Rgb hint;
    Rgb danger;
    Rgb five;      // The line through a five, and the glow on its stones.
    Rgb five_edge; // Sets that line off from a stone of its own brightness.
    Rgb frame;     // The board's edge.

    [[nodiscard]] const StoneColours& colours_of(Stone stone) const {
        return stone == Stone::black ? black : white;
    }
};

std::span<const Theme> all_themes();

// For an id that no theme has: wood, or dark if the system is dark.
const Theme& find_theme(std::string_view id, bool system_is_dark);

} // namespace cinque::gui
