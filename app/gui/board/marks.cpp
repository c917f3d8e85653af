#include "app/gui/board/marks.hpp"

#include "app/gui/board/empty_board.hpp"
#include "app/gui/board/textures.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/brush.h>
#include <wx/pen.h>

#include <cmath>
#include <initializer_list>
#include <numbers>
#include <utility>

namespace cinque::gui {
namespace {

Rgb colour_of(Ink ink, const Theme& theme) {
    if (ink == Ink::text) {
        return theme.text;
    }
    return ink == Ink::hint ? theme.hint : theme.danger;
}

// `width` is in cells.
void stroke(const MarkPainter& painter, const wxGraphicsPath& path, Rgb colour, double width,
            wxPenStyle style = wxPENSTYLE_SOLID) {
    const double pixels = std::max(1.3, width * painter.geometry.cell());
    const wxGraphicsPenInfo pen = wxGraphicsPenInfo(to_colour(colour), pixels, style)
                                      .Cap(style == wxPENSTYLE_SOLID ? wxCAP_ROUND : wxCAP_BUTT);
    painter.context.SetPen(painter.context.CreatePen(pen));
    painter.context.StrokePath(path);
}

// A shape that reaches `radius` pixels from its centre.
wxGraphicsPath path_of(const MarkPainter& painter, Shape shape, Pixel centre, double radius) {
    wxGraphicsPath path = painter.context.CreatePath();
    const auto add_line = [&](std::initializer_list<Pixel> corners) {
        path.MoveToPoint(centre.x + corners.begin()->x * radius,
                         centre.y + corners.begin()->y * radius);
        for (const Pixel& corner : corners) {
            path.AddLineToPoint(centre.x + corner.x * radius, centre.y + corner.y * radius);
        }
    };
    const double lean = painter.theme.on_paper ? 0 : 1; // On paper a cross must not be an X.
    switch (shape) {
    case Shape::square:
        add_line({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}});
        break;
    case Shape::triangle:
        add_line({{0, -1.2}, {1.1, 0.75}, {-1.1, 0.75}, {0, -1.2}});
        break;
    case Shape::diamond:
        add_line({{0, -1.25}, {1.25, 0}, {0, 1.25}, {-1.25, 0}, {0, -1.25}});
        break;
    case Shape::cross:
        add_line({{-1, -lean}, {1, lean}});
        add_line({{lean, -1}, {-lean, 1}});
        break;
    case Shape::corners:
        for (const auto [x, y] : {Pixel{-1, -1}, Pixel{1, -1}, Pixel{1, 1}, Pixel{-1, 1}}) {
            add_line({{x, y / 2}, {x, y}, {x / 2, y}});
        }
        break;
    case Shape::ring:
    case Shape::dot:
    case Shape::label:
    case Shape::badge:
    case Shape::solid_badge:
        path.AddCircle(centre.x, centre.y, radius);
        break;
    }
    return path;
}

double radius_in_cells(Shape shape) {
    switch (shape) {
    case Shape::corners:
        return 0.48;
    case Shape::ring:
    case Shape::label:
        return 0.32;
    case Shape::badge:
    case Shape::solid_badge:
        return 0.42;
    case Shape::dot:
        return 0.13;
    default:
        return 0.24;
    }
}

// A band with round ends, `radius` cells to each side of a row of points.
wxGraphicsPath band(const MarkPainter& painter, Point from, Point to, double radius) {
    const Pixel start = painter.geometry.centre(from);
    const Pixel end = painter.geometry.centre(to);
    const double angle = std::atan2(end.y - start.y, end.x - start.x);
    const double quarter = std::numbers::pi / 2;
    const double pixels = radius * painter.geometry.cell();
    wxGraphicsPath path = painter.context.CreatePath();
    // The ends are polygons, because under Wine an opening arc is joined to the origin.
    constexpr int steps = 32;
    path.MoveToPoint(start.x + pixels * std::cos(angle + quarter),
                     start.y + pixels * std::sin(angle + quarter));
    for (const auto& [centre, first] :
         {std::pair{start, angle + quarter}, std::pair{end, angle - quarter}}) {
        for (int step = 0; step <= steps; ++step) {
            const double turn = first + std::numbers::pi * step / steps;
            path.AddLineToPoint(centre.x + pixels * std::cos(turn),
                                centre.y + pixels * std::sin(turn));
        }
    }
    path.CloseSubpath();
    return path;
}

void fill(const MarkPainter& painter, const wxGraphicsPath& path, const wxColour& colour) {
    painter.context.SetBrush(colour);
    painter.context.FillPath(path);
}

} // namespace

void MarkPainter::draw(const Mark& mark) const {
    const Rgb colour = colour_of(mark.ink, theme);
    const wxGraphicsPath path = path_of(*this, mark.shape, geometry.centre(mark.point),
                                        radius_in_cells(mark.shape) * geometry.cell());
    const bool is_solid = mark.shape == Shape::solid_badge;
    if (is_solid || mark.shape == Shape::badge || mark.shape == Shape::label) {
        fill(*this, path, to_colour(is_solid ? colour : theme.board_light));
        stroke(*this, path, colour, 0.03);
        draw_centred_text(context, to_wx(mark.label), geometry.centre(mark.point),
                          geometry.cell() * (mark.label.size() > 2 ? 0.3 : 0.38),
                          is_solid ? theme.board_light : colour, true);
    } else if (mark.shape == Shape::dot) {
        fill(*this, path, to_colour(colour));
    } else {
        // On paper a plain ring would pass for an O.
        const bool is_ring = mark.shape == Shape::ring;
        stroke(*this, path, colour, is_ring ? 0.085 : 0.06,
               is_ring && theme.on_paper ? wxPENSTYLE_DOT : wxPENSTYLE_SOLID);
    }
}

void MarkPainter::draw_shape(Shape shape, Pixel centre, double radius, Rgb colour,
                             double width) const {
    stroke(*this, path_of(*this, shape, centre, radius), colour, width);
}

void MarkPainter::draw(const Outline& outline) const {
    stroke(*this, band(*this, outline.from, outline.to, 0.54), colour_of(outline.ink, theme), 0.05,
           outline.dashed ? wxPENSTYLE_SHORT_DASH : wxPENSTYLE_SOLID);
}

void MarkPainter::draw_five(const Run& five, double share) const {
    const Pixel from = geometry.centre(five.first);
    const Pixel to = geometry.centre(five.last());
    wxGraphicsPath path = context.CreatePath();
    path.MoveToPoint(from.x, from.y);
    path.AddLineToPoint(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    stroke(*this, path, theme.five_edge, theme.on_paper ? 0.06 : 0.125);
    if (!theme.on_paper) {
        stroke(*this, path, theme.five, 0.08);
    }
}

void MarkPainter::annotate(const SceneStone& stone, bool is_last_move, bool is_marked) const {
    const Pixel centre = geometry.centre(stone.point);
    const StoneColours& colours = theme.colours_of(stone.stone);
    const double cell = geometry.cell();
    if (is_last_move) {
        const double ring = stone.number > 0 || is_marked ? 0.39 : 0.17;
        const wxGraphicsPath path = theme.on_paper
                                        ? path_of(*this, Shape::square, centre, 0.47 * cell)
                                        : path_of(*this, Shape::ring, centre, ring * cell);
        stroke(*this, path, colours.last_move, 0.06);
    }
    if (stone.number > 0) {
        const double height =
            cell * (stone.number < 100 ? 0.4 : 0.32) * (theme.on_paper ? 0.75 : 1);
        if (theme.on_paper) {
            fill(*this, path_of(*this, Shape::ring, centre, 0.2 * cell),
                 to_colour(theme.board_light));
        }
        draw_centred_text(context, std::to_string(stone.number), centre, height, colours.label);
    }
}

} // namespace cinque::gui
