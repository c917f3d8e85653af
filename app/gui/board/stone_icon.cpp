#include "app/gui/board/stone_icon.hpp"

#include "app/gui/board/textures.hpp"
#include "app/gui/widgets/palette.hpp"

#include <algorithm>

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
        if (stone != Stone::none) {
            return wxBitmap(stone_image(look, stone, cell, pixels));
        }
        const int small = pixels * 2 / 3;
        wxImage both(pixels, pixels);
        both.InitAlpha();
        std::fill_n(both.GetAlpha(), pixels * pixels, wxIMAGE_ALPHA_TRANSPARENT);
        both.Paste(stone_image(look, Stone::black, cell * 2 / 3, small), 0, 0);
        both.Paste(stone_image(look, Stone::white, cell * 2 / 3, small), pixels - small,
                   pixels - small, wxIMAGE_ALPHA_BLEND_COMPOSE);
        return wxBitmap(both);
    };
    return wxBitmapBundle::FromBitmaps(bitmap(side), bitmap(2 * side));
}

} // namespace cinque::gui
