#include "app/gui/board/markup_painter.hpp"

#include "app/gui/board/empty_board.hpp"
#include "app/gui/board/painter.hpp"
#include "app/gui/board/textures.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/brush.h>
#include <wx/pen.h>

#include <algorithm>
#include <array>

namespace cinque::gui {
namespace {

// In cells. A tag stays within the reach of its point's sprite.
constexpr double tag_offset = 0.37;
constexpr double tag_radius = 0.24;
constexpr double label_height = 0.58;
constexpr double least_text_height = 0.24;
// A fainter stone is the pointer's, and leaves the board's colour as it is.
constexpr double least_solid_opacity = 0.5;

Shape shape_of(MarkupKind kind) {
    constexpr std::array shapes{Shape::ring, Shape::square, Shape::triangle, Shape::cross};
    return shapes.at(static_cast<std::size_t>(kind));
}

// A generous guess, in heights of the font. Chinese and its neighbours are square.
double width_in_heights(const wxString& text) {
    constexpr wxUint32 first_wide_character = 0x1100;
    double width = 0;
    for (const wxUniChar character : text) {
        const bool is_small = character >= 'a' && character <= 'z';
        width += character.GetValue() >= first_wide_character ? 1.0 : is_small ? 0.62 : 0.7;
    }
    return width;
}

struct FittedText {
    wxString text;
    double height = 0; // In cells.
};

// Smaller as it gets longer, and at last shortened.
FittedText fit_text(const std::string& whole, double height, double room) {
    constexpr std::size_t more_than_fits = 16;
    wxString text = to_wx(whole).Left(more_than_fits);
    text.Replace("\n", " ");
    for (wxString start = text;
         start.length() > 1 && width_in_heights(text) * least_text_height > room;) {
        text = start.RemoveLast() + to_wx("…");
    }
    return {text, std::min(height, room / width_in_heights(text))};
}

FittedText fit_label(const Markup& markup, Stone stone) {
    return stone == Stone::none
               ? fit_text(markup.text, label_height, markup.text.size() > 4 ? 1.24 : 0.95)
               : fit_text(markup.text, 0.5, 0.8);
}

} // namespace

MarkupPainter::MarkupPainter(const MarkPainter& painter, const Scene& scene)
    : painter_(painter), scene_(scene) {
    for (const SceneStone& stone : scene.stones) {
        if (stone.opacity >= least_solid_opacity) {
            contents_[stone.point] = {stone.stone, stone.number > 0};
        }
    }
    for (const Mark& mark : scene.marks) {
        contents_[mark.point].has_figure |=
            mark.shape == Shape::badge || mark.shape == Shape::solid_badge;
    }
    for (const Markup& markup : scene.markup) {
        Contents& contents = contents_[markup.point];
        (markup.kind == MarkupKind::label ? contents.has_label : contents.has_shape) = true;
    }
}

std::optional<wxRect> MarkupPainter::grid_to_clear(const Markup& markup) const {
    if (markup.kind != MarkupKind::label || needs_tag(markup) || painter_.theme.on_paper ||
        contents_[markup.point].stone != Stone::none) {
        return std::nullopt;
    }
    const auto [text, height] = fit_label(markup, Stone::none);
    const double cell = painter_.geometry.cell();
    const double reach = std::clamp(width_in_heights(text) * height / 2 + 0.05, 0.33, 0.62) * cell;
    const Pixel centre = painter_.geometry.centre(markup.point);
    return wxRect(wxPoint(wxRound(centre.x - reach), wxRound(centre.y - 0.35 * cell)),
                  wxSize(wxRound(2 * reach), wxRound(0.7 * cell)));
}

bool MarkupPainter::is_marked(Point point) const {
    return contents_[point].has_label || contents_[point].has_shape;
}

void MarkupPainter::draw() const {
    const auto is_crowded_letter = [this](const Mark& mark) {
        return mark.shape == Shape::label && contents_[mark.point].has_figure;
    };
    for (const Mark& mark : scene_.marks) {
        if (!is_crowded_letter(mark)) {
            painter_.draw(mark);
        }
    }
    for (const Markup& markup : scene_.markup) {
        if (!needs_tag(markup)) {
            draw_in_middle(markup);
        }
    }
    // Last, since a tag reaches over its neighbours.
    for (const Mark& mark : scene_.marks) {
        if (is_crowded_letter(mark)) {
            draw_as_tag({mark.point, MarkupKind::label, mark.label}, painter_.theme.hint);
        }
    }
    for (const Markup& markup : scene_.markup) {
        if (needs_tag(markup)) {
            draw_as_tag(markup, painter_.theme.text);
        }
    }
    draw_verdict();
}

bool MarkupPainter::needs_tag(const Markup& markup) const {
    const Contents& contents = contents_[markup.point];
    // On paper the strokes of an X or an O would run through it.
    return contents.has_figure || (painter_.theme.on_paper && contents.stone != Stone::none) ||
           (markup.kind != MarkupKind::label && contents.has_label);
}

void MarkupPainter::draw_in_middle(const Markup& markup) const {
    const Stone stone = contents_[markup.point].stone;
    const Rgb colour =
        stone == Stone::none ? painter_.theme.text : painter_.theme.colours_of(stone).label;
    const Pixel centre = painter_.geometry.centre(markup.point);
    const double cell = painter_.geometry.cell();
    if (markup.kind != MarkupKind::label) {
        painter_.draw_shape(shape_of(markup.kind), centre,
                            (markup.kind == MarkupKind::circle ? 0.26 : 0.22) * cell, colour, 0.07);
        return;
    }
    // A wide font must leave nothing behind when only this point is painted again.
    const wxRect room = Painter::extent(painter_.geometry, markup.point);
    const auto [text, height] = fit_label(markup, stone);
    painter_.context.PushState();
    painter_.context.Clip(room.x, room.y, room.width, room.height);
    draw_centred_text(painter_.context, text, centre, height * cell, colour, true);
    painter_.context.PopState();
}

Pixel MarkupPainter::draw_tag(Point point, Pixel corner, Rgb fill, Rgb edge) const {
    const double cell = painter_.geometry.cell();
    const Pixel centre = painter_.geometry.centre(point);
    const Pixel middle{centre.x + corner.x * tag_offset * cell,
                       centre.y + corner.y * tag_offset * cell};
    wxGraphicsContext& context = painter_.context;
    wxGraphicsPath path = context.CreatePath();
    path.AddCircle(middle.x, middle.y, tag_radius * cell);
    context.SetBrush(to_colour(fill));
    context.SetPen(context.CreatePen(wxGraphicsPenInfo(to_colour(edge), std::max(1.0, cell / 48))));
    context.DrawPath(path);
    return middle;
}

void MarkupPainter::draw_as_tag(const Markup& markup, Rgb colour) const {
    const bool is_label = markup.kind == MarkupKind::label;
    // The same corner wherever that is free, so that the tags of neighbours do not meet.
    const bool is_second = !is_label && contents_[markup.point].has_label;
    const Pixel middle =
        draw_tag(markup.point, {-1, is_second ? 1.0 : -1.0}, painter_.theme.board_light, colour);
    const double cell = painter_.geometry.cell();
    if (is_label) {
        const auto [text, height] = fit_text(markup.text, 0.36, 1.8 * tag_radius);
        draw_centred_text(painter_.context, text, middle, height * cell, colour, true);
    } else {
        painter_.draw_shape(shape_of(markup.kind), middle, 0.11 * cell, colour, 0.04);
    }
}

void MarkupPainter::draw_verdict() const {
    if (scene_.verdict == MoveVerdict::none || !scene_.last_move) {
        return;
    }
    const Theme& theme = painter_.theme;
    const std::string sign(verdict_sign(scene_.verdict));
    const Pixel middle =
        draw_tag(*scene_.last_move, {1, -1}, sign.front() == '!' ? theme.hint : theme.danger,
                 theme.board_light);
    draw_centred_text(painter_.context, sign, middle,
                      painter_.geometry.cell() * (sign.size() == 1 ? 0.38 : 0.3), theme.board_light,
                      true);
}

} // namespace cinque::gui
