#include "app/gui/board/textures.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace cinque::gui {
namespace {

constexpr double stone_radius = 0.47; // In cells.

// Each from 0 to 255, but for the opacity, which is from 0 to 1.
struct Paint {
    double red = 0;
    double green = 0;
    double blue = 0;
    double opacity = 1;
};

Paint paint_of(Rgb rgb) {
    const auto part = [rgb](unsigned shift) { return static_cast<double>((rgb >> shift) & 0xFFU); };
    return {part(16), part(8), part(0)};
}

Paint blend(const Paint& from, const Paint& to, double share) {
    const auto part = [share](double a, double b) { return a + (b - a) * share; };
    return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue)};
}

double clamp_share(double value) {
    return std::clamp(value, 0.0, 1.0);
}

double ease(double value) {
    const double share = clamp_share(value);
    return share * share * (3 - 2 * share);
}

// From 0 to 1, changing smoothly about once in each unit of `position`, which is not negative.
double noise(double position, std::uint64_t seed) {
    const auto knot = static_cast<std::uint64_t>(position);
    const double from = Random(derive_seed(seed, knot)).fraction();
    const double to = Random(derive_seed(seed, knot + 1)).fraction();
    return from + (to - from) * ease(position - std::floor(position));
}

void put(unsigned char*& pixel, const Paint& paint, double brightness = 1) {
    *pixel++ = static_cast<unsigned char>(paint.red * brightness);
    *pixel++ = static_cast<unsigned char>(paint.green * brightness);
    *pixel++ = static_cast<unsigned char>(paint.blue * brightness);
}

// In the three functions below, x and y are in cells from the centre, with y downward, and `pixel`
// is one pixel in cells.
Paint stone_paint(const Theme& theme, Stone side, double x, double y, double pixel) {
    const StoneColours& colours = theme.colours_of(side);
    const double distance = std::hypot(x, y);
    const double light = 1 - ease(std::hypot(x + 0.16, y + 0.19) / 0.62);
    const double rim_width = std::max(pixel, colours.body == colours.highlight ? 0.05 : 0.016);
    const Paint body = blend(paint_of(colours.body), paint_of(colours.highlight), light * light);
    const Paint stone = blend(body, paint_of(colours.rim),
                              clamp_share((distance - stone_radius + rim_width) / pixel + 0.5));

    const double cover = clamp_share((stone_radius - distance) / pixel + 0.5);
    const double shadow =
        theme.has_shadows ? 0.4 * (1 - ease((std::hypot(x - 0.03, y - 0.055) - 0.38) / 0.19)) : 0;
    const double opacity = cover + shadow * (1 - cover);
    Paint paint = blend({0x20, 0x12, 0x02}, stone, opacity > 0 ? cover / opacity : 0);
    paint.opacity = opacity;
    return paint;
}

// How far inside a pen's stroke a place is. The strokes bend and thin out, as a hand makes them.
double depth_in_cross(double x, double y) {
    const auto stroke = [](double along, double across) {
        constexpr double half_length = 0.37;
        const double reached = std::clamp(along, -half_length, half_length);
        const double bend = 0.16 * reached * reached - 0.012;
        return 0.046 - 0.022 * reached - std::hypot(along - reached, across - bend);
    };
    return std::max(stroke(0.68 * x + 0.73 * y, 0.73 * x - 0.68 * y),
                    stroke(0.75 * y - 0.66 * x, -0.75 * x - 0.66 * y));
}

double depth_in_circle(double x, double y) {
    constexpr double full_turn = 2 * std::numbers::pi;
    constexpr double overlap = 0.07; // In turns: the pen passes its starting point.
    constexpr double start = -1.2;   // Radians: near the top.
    const auto stroke = [x, y](double turn) {
        const double angle = start - turn * full_turn;
        const double radius = 0.275 + 0.04 * turn * turn * turn - 0.012 * std::cos(2 * angle - 0.8);
        return 0.052 - 0.014 * turn -
               std::hypot(x - radius * std::cos(angle), y - radius * std::sin(angle));
    };
    const double turn = std::fmod((start - std::atan2(y, x)) / full_turn + 2, 1.0);
    return std::max({stroke(0), stroke(turn), stroke(std::min(turn + 1, 1 + overlap))});
}

Paint sprite_paint(const Theme& theme, Stone stone, double x, double y, double pixel) {
    if (!theme.on_paper) {
        return stone_paint(theme, stone, x, y, pixel);
    }
    Paint ink = paint_of(theme.colours_of(stone).body);
    const double depth = stone == Stone::black ? depth_in_cross(x, y) : depth_in_circle(x, y);
    ink.opacity = clamp_share(depth / pixel + 0.5);
    return ink;
}

// On paper it is a highlighter's spot. A stone's own rim shows through, inside a halo that fades
// outward.
Paint glow_paint(const Theme& theme, double x, double y) {
    const double distance = std::hypot(x, y);
    Paint glow = paint_of(theme.five);
    if (theme.on_paper) {
        glow.opacity = 0.8 * (1 - ease((distance - 0.4) / 0.1));
    } else if (distance < stone_radius) {
        glow.opacity = 0.03 + 0.57 * std::pow(ease((distance - 0.35) / (stone_radius - 0.35)), 3);
    } else {
        glow.opacity = 1 - ease((distance - stone_radius) / (sprite_reach - stone_radius));
    }
    return glow;
}

// `paint_at` takes x and y in cells from the middle.
template <class PaintAt>
wxImage sprite_image(int cell, int side, double opacity, const PaintAt& paint_at) {
    wxImage image(side, side, false);
    image.InitAlpha();
    unsigned char* pixel = image.GetData();
    unsigned char* alpha = image.GetAlpha();
    const double middle = (side - 1) / 2.0;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Paint paint = paint_at((x - middle) / cell, (y - middle) / cell);
            put(pixel, paint);
            *alpha++ = static_cast<unsigned char>(std::lround(paint.opacity * opacity * 255));
        }
    }
    return image;
}

// How much the wood darkens along a cut across it, from 0 to 1.
std::vector<double> grain_profile(int side, int length) {
    std::vector<double> profile;
    for (int index = 0; index < length; ++index) {
        const double across = static_cast<double>(index) / side;
        const double fibre = noise(across * 260, 3);
        profile.push_back(0.3 * noise(across * 11, 1) + 0.25 * noise(across * 70, 2) +
                          0.45 * fibre * fibre);
    }
    return profile;
}

} // namespace

wxColour to_colour(Rgb rgb) {
    const auto byte = [](auto value) { return static_cast<unsigned char>(value); };
    return {byte(rgb >> 16U), byte(rgb >> 8U), byte(rgb)};
}

wxImage surface_image(const Theme& theme, int side) {
    const double max_drift = side * 0.016;
    const std::vector<double> grain = grain_profile(side, side + static_cast<int>(max_drift) + 2);
    const Paint light = paint_of(theme.board_light);
    const Paint dark = paint_of(theme.board_dark);
    std::vector<Paint> diagonals(2 * static_cast<std::size_t>(side));
    for (std::size_t index = 0; index < diagonals.size(); ++index) {
        diagonals[index] = blend(light, dark, static_cast<double>(index) / (2.0 * side));
    }
    wxImage image(side, side, false);
    unsigned char* pixel = image.GetData();
    for (int y = 0; y < side; ++y) {
        // The fibres run down the board, drifting one way at the left and another at the right.
        const double left_drift = max_drift * noise(2.5 * y / side, 4);
        const double right_drift = max_drift * noise(2.0 * y / side, 5);
        const double step = 1 + (right_drift - left_drift) / side;
        const double depth = theme.grain;
        const Paint* const row = &diagonals[static_cast<std::size_t>(y)];
        for (int x = 0; x < side; ++x) {
            const double across = left_drift + step * x;
            const int whole = static_cast<int>(across);
            const auto fibre = static_cast<std::size_t>(whole);
            const double between = across - whole;
            const double shade = grain[fibre] + (grain[fibre + 1] - grain[fibre]) * between;
            put(pixel, row[x], 1 - depth * shade);
        }
    }
    return image;
}

wxImage stone_image(const Theme& theme, Stone stone, int cell, int side, double opacity) {
    return sprite_image(cell, side, opacity, [&](double x, double y) {
        return sprite_paint(theme, stone, x, y, 1.0 / cell);
    });
}

wxImage glow_image(const Theme& theme, int cell, int side, double opacity) {
    return sprite_image(cell, side, opacity,
                        [&theme](double x, double y) { return glow_paint(theme, x, y); });
}

} // namespace cinque::gui
