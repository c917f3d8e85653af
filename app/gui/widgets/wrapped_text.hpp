// A native label that wraps to the width that its sizer gives it.
#pragma once

#include "app/gui/widgets/label.hpp"

#include <wx/stattext.h>

namespace cinque::gui {

class WrappedText : public wxStaticText {
public:
    // It keeps room for `min_lines`, so that what is below it stays put as the text changes.
    explicit WrappedText(wxWindow* parent, const wxString& text = {}, int min_lines = 1,
                         TextStyle style = TextStyle::plain);

    // Shown as it is: '&' marks no shortcut.
    void set_text(const wxString& text);
    [[nodiscard]] const wxString& text() const { return text_; }

private:
    void wrap();

    wxString text_;
    int min_lines_;
    int wrapped_width_ = 0;
};

} // namespace cinque::gui
