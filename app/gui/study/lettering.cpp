#include "app/gui/study/lettering.hpp"

#include "app/gui/widgets/words.hpp"

namespace cinque::gui {

void Lettering::follow(const wxWindow& window) {
    const wxFont font = window.GetFont();
    // The system's setting for large text shows in the height alone.
    const double pixel_height = window.GetDPIScaleFactor() * window.GetCharHeight();
    if (font != window_font_ || pixel_height != pixel_height_) {
        window_font_ = font;
        pixel_height_ = pixel_height;
        fonts_.clear();
    }
}

void Lettering::draw(wxGraphicsContext& context, const std::string& text, wxPoint2DDouble centre,
                     const Style& style) {
    Font& font = fonts_[{style.scale, style.colour.GetRGBA(), style.is_bold}];
    if (font.native.IsNull()) {
        const wxFont scaled = window_font_.Scaled(style.scale);
        font.native = context.CreateFont(style.is_bold ? scaled.Bold() : scaled, style.colour);
    }
    context.SetFont(font.native);
    const wxString shown = to_wx(text);
    const auto [entry, is_new] = font.extents.try_emplace(text);
    wxPoint2DDouble& extent = entry->second;
    if (is_new) {
        context.GetTextExtent(shown, &extent.m_x, &extent.m_y);
    }
    context.DrawText(shown, centre.m_x - extent.m_x / 2, centre.m_y - extent.m_y / 2);
}

} // namespace cinque::gui
