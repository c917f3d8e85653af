#include "app/gui/picture/picture.hpp"

#include "app/gui/board/empty_board.hpp"
#include "app/gui/board/painter.hpp"
#include "app/gui/board/textures.hpp"
#include "core/text/error.hpp"

#include <wx/imagpng.h>
#include <wx/mstream.h>

#include <memory>

namespace cinque::gui {

wxImage picture_of(const Scene& scene, const Theme& theme, const wxString& caption) {
    wxImage picture = Painter(theme).image(scene, picture_side);
    if (caption.empty()) {
        return picture;
    }
    constexpr int caption_height = 72;
    const wxColour band = to_colour(theme.is_dark ? theme.frame : theme.text);
    picture.Resize({picture_side, picture_side + caption_height}, {0, 0}, band.Red(), band.Green(),
                   band.Blue());
    {
        const std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::Create(picture));
        // Long names get smaller letters, each about 0.6 of its height wide.
        const double height =
            std::min(28.0, picture_side / (0.6 * static_cast<double>(caption.length())));
        draw_centred_text(*context, caption,
                          {picture_side / 2.0, picture_side + caption_height / 2.0}, height,
                          theme.is_dark ? theme.text : theme.board_light);
    }
    if (picture.HasAlpha()) {
        picture.ClearAlpha();
    }
    return picture;
}

std::string to_png(const wxImage& image) {
    wxMemoryOutputStream stream;
    wxImage saved = image;
    if (!wxPNGHandler().SaveFile(&saved, stream, false)) {
        throw Error(message("The picture could not be made."));
    }
    std::string bytes(stream.GetSize(), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

} // namespace cinque::gui
