#include "app/gui/picture/print_theme.hpp"

#include <string_view>

namespace cinque::gui {
namespace {

constexpr std::string_view print_theme_id = "print";

Theme in_black_and_white(bool on_paper) {
    constexpr Rgb ink = 0x000000;
    constexpr Rgb sheet = 0xFFFFFF;
    constexpr StoneColours pen{ink, ink, ink, ink, ink};
    return {.id = print_theme_id,
            .on_paper = on_paper,
            .has_shadows = false,
            .board_light = sheet,
            .board_dark = sheet,
            .grid = on_paper ? 0x808080 : ink, // The pen's strokes must stand out from the squares.
            .text = ink,
            .black = on_paper ? pen : StoneColours{ink, ink, ink, sheet, sheet},
            .white = on_paper ? pen : StoneColours{sheet, sheet, ink, ink, ink},
            .hint = ink,
            .danger = ink,
            .five = sheet,
            .five_edge = ink,
            .frame = sheet};
}

} // namespace

const Theme& print_theme(const Theme& screen) {
    static const Theme stones = in_black_and_white(false);
    static const Theme crosses_and_circles = in_black_and_white(true);
    return screen.on_paper ? crosses_and_circles : stones;
}

bool is_for_print(const Theme& theme) {
    return theme.id == print_theme_id;
}

} // namespace cinque::gui
