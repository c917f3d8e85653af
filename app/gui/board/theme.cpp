#include "app/gui/board/theme.hpp"

#include <array>

namespace cinque::gui {

std::span<const Theme> all_themes() {
    constexpr StoneColours slate{0x17181C, 0x73777F, 0x08080A, 0xFFFFFF, 0xF2662B};
    constexpr StoneColours shell{0xDEDAD0, 0xFFFFFF, 0x5F5646, 0x1A1A1A, 0xC93F0A};
    static const std::array themes{
        Theme{.id = "wood",
              .name = message("Wood"),
              .board_light = 0xE9C688,
              .board_dark = 0xDBB06A,
              .grain = 0.075,
              .grid = 0x5C4322,
              .text = 0x241806,
              .black = slate,
              .white = shell,
              .hint = 0x073A78,
              .danger = 0x701010,
              .five = 0x8F2408},
        Theme{.id = "dark",
              .name = message("Dark"),
              .board_light = 0xB8955F,
              .board_dark = 0xA98652,
              .grain = 0.06,
              .grid = 0x3D2A10,
              .text = 0x1A1002,
              .black = slate,
              .white = {0xD6D2C8, 0xFAFAF7, 0x3D362A, 0x1A1A1A, 0xC23B08},
              .hint = 0x052A5C,
              .danger = 0x5C0A0A,
              .five = 0x611203},
        Theme{.id = "contrast",
              .name = message("High Contrast"),
              .board_light = 0xFFD84D,
              .board_dark = 0xFFD84D,
              .grid = 0x000000,
              .text = 0x000000,
              .black = {0x000000, 0x000000, 0x000000, 0xFFFFFF, 0xFFD84D},
              .white = {0xFFFFFF, 0xFFFFFF, 0x000000, 0x000000, 0xB00000},
              .hint = 0x0020C0,
              .danger = 0xA00000,
              .five = 0xA00000},
        Theme{.id = "paper",
              .name = message("Crosses and Circles"),
              .on_paper = true,
              .board_light = 0xFDFCF6,
              .board_dark = 0xF8F5EA,
              .grid = 0x6F8FAE,
              .text = 0x33404D,
              .black = {0x1C3F94, 0x1C3F94, 0x1C3F94, 0x1A1A1A, 0xC93F0A},
              .white = {0xB3202C, 0xB3202C, 0xB3202C, 0x1A1A1A, 0xC93F0A},
              .hint = 0x0B6B3A,
              .danger = 0x701010,
              .five = 0x2B2B2B},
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
