#include "app/gui/board/painter.hpp"
#include "app/gui/board/textures.hpp"
#include "tests/gui/window_test.hpp"

#include <cmath>

namespace cinque::test {
namespace {

// As the Web Content Accessibility Guidelines define them.
double luminance(gui::Rgb rgb) {
    const auto linear = [rgb](unsigned shift) {
        const double value = ((rgb >> shift) & 0xFFU) / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

double contrast(gui::Rgb a, gui::Rgb b) {
    return (std::max(luminance(a), luminance(b)) + 0.05) /
           (std::min(luminance(a), luminance(b)) + 0.05);
}

gui::Rgb darkest_pixel(const wxImage& image) {
    gui::Rgb darkest = 0xFFFFFF;
    for (int y = 0; y < image.GetHeight(); ++y) {
        for (int x = 0; x < image.GetWidth(); ++x) {
            const auto rgb = static_cast<gui::Rgb>(image.GetRed(x, y) << 16 |
                                                   image.GetGreen(x, y) << 8 | image.GetBlue(x, y));
            darkest = luminance(rgb) < luminance(darkest) ? rgb : darkest;
        }
    }
    return darkest;
}

TEST(EveryTheme, HasMarksAndTextThatStandOut) {
    for (const gui::Theme& theme : gui::all_themes()) {
        SCOPED_TRACE(theme.id);
        const gui::Rgb board = darkest_pixel(gui::surface_image(theme, 200));
        EXPECT_GE(contrast(theme.text, board), 4.5);
        EXPECT_GE(contrast(theme.hint, theme.board_light), 4.5) << "a variation's letter";
        for (const gui::Rgb mark :
             {theme.grid, theme.hint, theme.danger, theme.black.rim, theme.white.rim}) {
            EXPECT_GE(contrast(mark, board), 3) << std::hex << mark;
        }
        for (const gui::StoneColours& stone : {theme.black, theme.white}) {
            const gui::Rgb behind = theme.on_paper ? board : stone.body;
            EXPECT_GE(contrast(stone.label, behind), 4.5);
            EXPECT_GE(contrast(stone.last_move, behind), 3);
            EXPECT_GE(std::max(contrast(theme.five, behind), contrast(theme.five_edge, behind)), 3);
        }
    }
}

TEST(TheDarkTheme, IsDark) {
    EXPECT_LT(luminance(gui::find_theme("dark", false).board_light), 0.06);
}

TEST(TheGeometry, FindsEveryPointAtItsOwnCentre) {
    for (const bool in_squares : {false, true}) {
        for (int size = min_board_size; size <= max_board_size; ++size) {
            const gui::Geometry geometry(613, size, true, in_squares);
            for (const Point point : Board(size).free_points()) {
                ASSERT_EQ(geometry.point_at(geometry.centre(point)), point);
            }
            EXPECT_EQ(geometry.point_at({0, 0}), std::nullopt);
        }
    }
}

} // namespace
} // namespace cinque::test
