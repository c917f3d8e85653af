#include "app/gui/board/empty_board.hpp"

#include "app/gui/board/textures.hpp"

#include <wx/brush.h>
#include <wx/font.h>
#include <wx/pen.h>

#include <memory>
#include <vector>

namespace cinque::gui {
namespace {

std::vector<Point> star_points(int size) {
    const int near_edge = size >= 12 ? 3 : 2;
    const int far_edge = size - 1 - near_edge;
    const int middle = size / 2;
    std::vector<Point> points;
    if (size >= 9) {
        points = {{near_edge, near_edge},
                  {near_edge, far_edge},
                  {far_edge, near_edge},
                  {far_edge, far_edge}};
    }
    if (size % 2 == 1) {
        points.push_back({middle, middle});
    }
    if (size % 2 == 1 && size >= 19) {
        points.insert(
            points.end(),
            {{near_edge, middle}, {far_edge, middle}, {middle, near_edge}, {middle, far_edge}});
    }
    return points;
}

void draw_grid(wxGraphicsContext& context, const Geometry& geometry) {
    const int width = geometry.line_width();
    const int last = geometry.line_count() - 1;
    for (int index = 0; index <= last; ++index) {
        // The border is heavier, on its outer side.
        const int extra = index == 0 || index == last ? width : 0;
        const int across = geometry.line(index) - (index == 0 ? extra : 0);
        const int start = geometry.line(0) - extra;
        const int length = geometry.line(last) + width + extra - start;
        context.DrawRectangle(across, start, width + extra, length);
        context.DrawRectangle(start, across, length, width + extra);
    }
    if (!geometry.in_squares()) {
        const double radius = std::max(1.5, geometry.cell() * 0.085);
        for (const Point point : star_points(geometry.size())) {
            const Pixel centre = geometry.centre(point);
            context.DrawEllipse(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
        }
    }
}

// Thicker below, as a slab looks from a chair.
void draw_frame(wxGraphicsContext& context, const Geometry& geometry) {
    const int side = geometry.side();
    const int width = geometry.line_width();
    const int foot = geometry.in_squares() ? width : std::max(width, side / 180);
    context.DrawRectangle(0, 0, side, width);
    context.DrawRectangle(0, 0, width, side);
    context.DrawRectangle(side - width, 0, width, side);
    context.DrawRectangle(0, side - foot, side, foot);
}

void draw_text_around(wxGraphicsContext& context, const wxString& text,
                      std::initializer_list<Pixel> centres) {
    double width = 0;
    double height = 0;
    context.GetTextExtent(text, &width, &height);
    for (const Pixel& centre : centres) {
        context.DrawText(text, std::round(centre.x - width / 2), std::round(centre.y - height / 2));
    }
}

} // namespace

void use_font(wxGraphicsContext& context, double height, Rgb colour, bool bold) {
    const int style = bold ? wxFONTFLAG_BOLD : wxFONTFLAG_DEFAULT;
    // Slow: wxWidgets tries one size after another to find the font of this height.
    context.SetFont(context.CreateFont(std::max(height, 1.0), wxNORMAL_FONT->GetFaceName(), style,
                                       to_colour(colour)));
}

void draw_coordinates(wxGraphicsContext& context, const Geometry& geometry, Rgb colour, Point low,
                      Point high) {
    const double gap = geometry.cell() * 0.87;
    use_font(context, geometry.cell() * (geometry.cell() < 32 ? 0.42 : 0.34), colour);
    const Pixel bottom_left = geometry.centre(low);
    const Pixel top_right = geometry.centre(high);
    for (int column = low.x; column <= high.x; ++column) {
        const double x = geometry.centre({column, 0}).x;
        draw_text_around(context, wxString(static_cast<char>('a' + column)),
                         {{x, bottom_left.y + gap}, {x, top_right.y - gap}});
    }
    for (int row = low.y; row <= high.y; ++row) {
        const double y = geometry.centre({0, row}).y;
        draw_text_around(context, std::to_string(row + 1),
                         {{bottom_left.x - gap, y}, {top_right.x + gap, y}});
    }
}

wxImage lettered_surface(const Theme& theme, const Geometry& geometry) {
    wxImage surface = surface_image(theme, geometry.side());
    if (geometry.has_coordinates()) {
        const int last = geometry.size() - 1;
        draw_on(surface, [&](wxGraphicsContext& context) {
            draw_coordinates(context, geometry, theme.text, {0, 0}, {last, last});
        });
    }
    return surface;
}

void draw_lines(wxGraphicsContext& context, const Theme& theme, const Geometry& geometry) {
    context.SetPen(*wxTRANSPARENT_PEN);
    context.SetBrush(to_colour(theme.frame));
    draw_frame(context, geometry);
    context.SetBrush(to_colour(theme.grid));
    draw_grid(context, geometry);
}

void draw_centred_text(wxGraphicsContext& context, const wxString& text, Pixel centre,
                       double height, Rgb colour, bool bold) {
    use_font(context, height, colour, bold);
    draw_text_around(context, text, {centre});
}

void draw_on(wxImage& image, const std::function<void(wxGraphicsContext&)>& draw) {
    // The image gets what was drawn when the context goes.
    draw(*std::unique_ptr<wxGraphicsContext>(wxGraphicsContext::Create(image)));
    if (image.HasAlpha()) {
        image.ClearAlpha();
    }
}

} // namespace cinque::gui
