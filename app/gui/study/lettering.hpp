// Draws many short texts quickly. Making a font asks the display for its resolution, and measuring
// a text lays it out, so both are done once and kept.
#pragma once

#include <wx/graphics.h>
#include <wx/window.h>

#include <map>
#include <string>
#include <tuple>

namespace cinque::gui {

class Lettering {
public:
    struct Style {
        float scale = 1; // Of the window's font.
        wxColour colour;
        bool is_bold = false;
    };

    // Call it before each painting, since the window's font or resolution may have changed.
    void follow(const wxWindow& window);
    void draw(wxGraphicsContext& context, const std::string& text, wxPoint2DDouble centre,
              const Style& style);

private:
    struct Font {
        wxGraphicsFont native;
        std::map<std::string, wxPoint2DDouble> extents;
    };

    wxFont window_font_;
    double pixel_height_ = 0;
    std::map<std::tuple<float, wxUint32, bool>, Font> fonts_; // By their style.
};

} // namespace cinque::gui
