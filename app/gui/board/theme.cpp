#include "app/gui/board/theme.hpp"

#include <array>

namespace cinque::gui {

std::span<const Theme> all_themes() {
    static const std::array themes{
        Theme{.id = "wood",
              .name = message("Wood"),
              .board_light = 0xE9C688,
              .board_dark = 0xDBB06A,
              .grain = 0.075,
              .grid = 0x5C4322,
              .text = 0x3A280C,
              .black = {0x17181C, 0x73777F, 0x08080A, 0xFFFFFF, 0xF2EEE4},
              .white = {0xDEDAD0, 0xFFFFFF, 0x5F5646, 0x1A1A1A, 0x33363D},
              .hint = 0x073A78,
              .danger = 0x9C0E0E,
              .five = 0xFFC21F,
              .five_edge = 0x5E3A00,
              .frame = 0xA87C3C},
        Theme{.id = "dark",
              .name = message("Dark"),
              .is_dark = true,
              .board_light = 0x463B32,
              .board_dark = 0x362D26,
              .grain = 0.16,
              .grid = 0x96887A,
              .text = 0xC4B8A8,
              .black = {0x08090B, 0x50545C, 0x858A94, 0xFFFFFF, 0xF2EEE4},
              .white = {0xC9C5BC, 0xF5F4F0, 0x9A9486, 0x1A1A1A, 0x33363D},
              .hint = 0x8CC4FF,
              .danger = 0xFF8A80,
              .five = 0xFFD95A,
              .five_edge = 0x6B4700,
              .frame = 0x1E1915},
        Theme{.id = "contrast",
              .name = message("High Contrast"),
              .board_light = 0xFFD84D,
              .board_dark = 0xFFD84D,
              .grid = 0x000000,
              .text = 0x000000,
              .black = {0x000000, 0x000000, 0x000000, 0xFFFFFF, 0xFFFFFF},
              .white = {0xFFFFFF, 0xFFFFFF, 0x000000, 0x000000, 0x000000},
              .hint = 0x0020C0,
              .danger = 0xA00000,
              .five = 0x4DE1FF,
              .five_edge = 0x001070,
              .frame = 0x000000},
        Theme{.id = "paper",
              .name = message("Crosses and Circles"),
              .on_paper = true,
              .board_light = 0xFDFCF6,
              .board_dark = 0xF8F5EA,
              .grid = 0x6F8FAE,
              .text = 0x33404D,
              .black = {0x1C3F94, 0x1C3F94, 0x1C3F94, 0x1A1A1A, 0xA86A00},
              .white = {0xB3202C, 0xB3202C, 0xB3202C, 0x1A1A1A, 0xA86A00},
              .hint = 0x0B6B3A,
              .danger = 0x9C0E0E,
              .five = 0xFFE45C,
              .five_edge = 0x2B2B2B,
              .frame = 0xCFC9B6},
    };
    return themes;
}

const Theme& find_theme(std::string_view id, bool system_is_dark) {
    for (const Theme& theme : all_themes()) {
        if (theme.id == id) {
            return theme;
        }
    }
    return find_theme(system_is_dark ? "dark" : "wood", system_is_dark);
}

} // namespace cinque::gui
