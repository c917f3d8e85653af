#include "app/gui/widgets/label.hpp"

#include "app/gui/widgets/palette.hpp"

#include <algorithm>

namespace cinque::gui {

void apply_style(wxWindow& control, TextStyle style) {
    const wxFont font = control.GetFont();
    switch (style) {
    case TextStyle::plain:
    case TextStyle::muted:
        break;
    case TextStyle::note:
        control.SetFont(font.Scaled(0.9F));
        break;
    case TextStyle::strong:
        control.SetFont(font.Bold());
        break;
    case TextStyle::heading:
        control.SetFont(font.Bold().Larger());
        break;
    case TextStyle::title:
        control.SetFont(font.Bold().Scaled(1.5F));
        break;
    }
    if (style == TextStyle::muted || style == TextStyle::note) {
        control.SetForegroundColour(palette().muted_text);
        control.Bind(wxEVT_SYS_COLOUR_CHANGED, [&control](wxSysColourChangedEvent& event) {
            event.Skip();
            control.SetForegroundColour(palette().muted_text);
        });
    }
}

Label::Label(wxWindow* parent, const wxString& text, TextStyle style, long flags)
    : wxStaticText(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, flags) {
    apply_style(*this, style);
    SetLabelText(text);
}

wxSize Label::DoGetBestSize() const {
    const wxSize text = GetTextExtent(GetLabelText());
    return {text.x + FromDIP(2), std::max(text.y, GetCharHeight())};
}

Label* heading(wxWindow* parent, const wxString& text) {
    return new Label(parent, text, TextStyle::heading);
}

wxString escape_markup(wxString text) {
    text.Replace("&", "&amp;");
    text.Replace("<", "&lt;");
    text.Replace(">", "&gt;");
    return text;
}

} // namespace cinque::gui
