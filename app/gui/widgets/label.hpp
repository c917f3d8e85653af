// A one-line native label in one of the window's few styles of text.
#pragma once

#include <wx/stattext.h>

#include <cstdint>

namespace cinque::gui {

enum class TextStyle : std::uint8_t { plain, muted, note, strong, heading, title };

// Gives any control the style's font and colour, and keeps the colour in step with the system's.
void apply_style(wxWindow& control, TextStyle style);

class Label : public wxStaticText {
public:
    // `text` is shown as it is: '&' marks no shortcut. `flags` are wxStaticText's.
    Label(wxWindow* parent, const wxString& text, TextStyle style = TextStyle::plain,
          long flags = 0);

private:
    // GTK measures a label on a hidden page in the plain font, and then cuts it.
    [[nodiscard]] wxSize DoGetBestSize() const override;
};

Label* heading(wxWindow* parent, const wxString& text);

// For a text that goes into wxWidgets' or Pango's markup.
wxString escape_markup(wxString text);

} // namespace cinque::gui
