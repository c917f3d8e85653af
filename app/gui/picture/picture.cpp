#include "app/gui/picture/picture.hpp"

#include "app/gui/board/empty_board.hpp"
#include "app/gui/board/textures.hpp"
#include "app/gui/picture/print_theme.hpp"
#include "core/text/error.hpp"

#include <wx/imagpng.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace cinque::gui {
namespace {

// The pixels of an area, and `margin` cells around its outer points. Where that side is the
// board's own, it is `edge_margin`.
wxRect pixels_of(const Geometry& geometry, BoardArea area, double margin, double edge_margin) {
    const auto reach = [&](bool is_edge) {
        return (is_edge ? edge_margin : margin) * geometry.cell();
    };
    const auto whole = [](double x, double y) {
        return wxPoint(static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y)));
    };
    const int last = geometry.size() - 1;
    const Pixel low = geometry.centre(area.low);
    const Pixel high = geometry.centre(area.high);
    return wxRect(whole(low.x - reach(area.low.x == 0), high.y - reach(area.high.y == last)),
                  whole(high.x + reach(area.high.x == last), low.y + reach(area.low.y == 0)))
        .Intersect({0, 0, geometry.side(), geometry.side()});
}

// The grid's lines run out where the board goes on, and the coordinates move in.
wxImage cropped_board(Painter& painter, const Scene& scene, int side, BoardArea area) {
    const Geometry geometry = painter.geometry(scene, side);
    const double margin = scene.coordinates ? 1.25 : 0.75;
    const wxRect outer = pixels_of(geometry, area, margin, margin);
    const wxRect inner = pixels_of(geometry, area, geometry.in_squares() ? 0.56 : 0.5, 0.6);
    const wxPoint corner = inner.GetTopLeft() - outer.GetTopLeft();
    wxImage picture = surface_image(painter.theme(), side).GetSubImage(outer);
    picture.Paste(painter.image(scene, side).GetSubImage(inner), corner.x, corner.y);
    if (scene.coordinates) {
        draw_on(picture, [&](wxGraphicsContext& context) {
            context.Translate(-outer.x, -outer.y);
            draw_coordinates(context, geometry, painter.theme().text, area.low, area.high);
        });
    }
    return picture;
}

// Breaks between words, or else inside one: some scripts have no spaces.
std::vector<wxString> caption_lines(const wxGraphicsContext& context, const wxString& caption,
                                    double width) {
    std::vector<wxString> lines;
    for (wxString rest : wxSplit(caption, '\n', '\0')) {
        do {
            wxArrayDouble ends;
            context.GetPartialTextExtents(rest, ends);
            const auto fitting = static_cast<std::size_t>(
                std::upper_bound(ends.begin(), ends.end(), width) - ends.begin());
            std::size_t length = rest.length();
            if (fitting < ends.size()) {
                const std::size_t space = rest.rfind(' ', fitting);
                length = space != wxString::npos && space > 0 ? space
                                                              : std::max<std::size_t>(fitting, 1);
            }
            lines.push_back(rest.Left(length));
            rest = rest.Mid(length).Trim(false);
        } while (!rest.empty());
    }
    return lines;
}

void add_caption(wxImage& picture, const Theme& theme, const PictureFormat& format) {
    const double letters = std::max(28.0 * format.side / picture_side, 14.0);
    const double line_height = 1.4 * letters;
    const double padding = 0.58 * letters;
    Rgb band = theme.is_dark ? theme.frame : theme.text;
    Rgb ink = theme.is_dark ? theme.text : theme.board_light;
    if (is_for_print(theme)) {
        std::swap(band, ink);
    }
    const wxSize board = picture.GetSize();
    std::vector<wxString> lines;
    wxImage scrap(1, 1);
    draw_on(scrap, [&](wxGraphicsContext& context) {
        use_font(context, letters, ink);
        lines = caption_lines(context, format.caption, board.x - 2 * letters);
    });
    const double height = 2 * padding + line_height * static_cast<double>(lines.size());
    const wxColour fill = to_colour(band);
    picture.Resize({board.x, board.y + static_cast<int>(std::lround(height))}, {0, 0}, fill.Red(),
                   fill.Green(), fill.Blue());
    draw_on(picture, [&](wxGraphicsContext& context) {
        Pixel centre{board.x / 2.0, board.y + padding + line_height / 2};
        for (const wxString& line : lines) {
            draw_centred_text(context, line, centre, letters, ink);
            centre.y += line_height;
        }
    });
}

} // namespace

wxImage picture_of(Painter& painter, const Scene& scene, const PictureFormat& format) {
    wxImage picture = format.crop ? cropped_board(painter, scene, format.side, *format.crop)
                                  : painter.image(scene, format.side);
    if (!format.caption.empty()) {
        add_caption(picture, painter.theme(), format);
    }
    if (is_for_print(painter.theme())) {
        // A screen's smoothing of text, or an emoji, would bring colour in.
        picture = picture.ConvertToGreyscale();
        picture.SetOption(wxIMAGE_OPTION_RESOLUTION, print_dots_per_inch);
        picture.SetOption(wxIMAGE_OPTION_RESOLUTIONUNIT, wxIMAGE_RESOLUTION_INCHES);
    }
    return picture;
}

std::string to_png(const wxImage& image) {
    wxMemoryOutputStream stream;
    wxImage saved = image;
    if (!wxPNGHandler().SaveFile(&saved, stream, false)) {
        throw Error(message("The picture could not be made."));
    }
    return bytes_in(stream);
}

std::string bytes_in(const wxMemoryOutputStream& stream) {
    std::string bytes(stream.GetSize(), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

} // namespace cinque::gui
