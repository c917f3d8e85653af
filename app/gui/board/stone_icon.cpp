#include "app/gui/board/stone_icon.hpp"

#include "app/gui/board/textures.hpp"
#include "app/gui/widgets/palette.hpp"

namespace cinque::gui {

wxBitmapBundle stone_icon(const Theme& theme, Stone stone, int side) {
    Theme look = theme;
    if (is_dark_appearance()) {
        constexpr Rgb pale_blue = 0x8CB4FF;
        constexpr Rgb pale_red = 0xFF9AA2;
        look.black.rim = find_theme("dark", true).black.rim;
        look.black.body = theme.on_paper ? pale_blue : theme.black.body;
        look.white.body = theme.on_paper ? pale_red : theme.white.body;
    }
    const auto bitmap = [&](int pixels) {
        const int cell = theme.on_paper ? pixels : pixels * 5 / 6; // A shadow needs room.
        return wxBitmap(stone_image(look, stone, cell, pixels));
    };
    return wxBitmapBundle::FromBitmaps(bitmap(side), bitmap(2 * side));
}

} // namespace cinque::gui
