#include "app/gui/widgets/wrapped_text.hpp"

#include <wx/textwrapper.h>
#include <wx/toplevel.h>

#include <algorithm>

namespace cinque::gui {
namespace {

class LineBreaker : public wxTextWrapper {
public:
    wxString text;
    int lines = 1;

private:
    void OnOutputLine(const wxString& line) override { text += line; }
    void OnNewLine() override {
        text += '\n';
        ++lines;
    }
};

} // namespace

WrappedText::WrappedText(wxWindow* parent, const wxString& text, int min_lines, TextStyle style)
    : wxStaticText(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE),
      text_(text), min_lines_(min_lines) {
    apply_style(*this, style);
    SetLabelText(text);
    SetMinSize({FromDIP(40), GetCharHeight() * min_lines});
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        if (event.GetSize().x != wrapped_width_) {
            wrapped_width_ = event.GetSize().x;
            // Not now: GTK loses track of its layout if a label changes in the middle of it.
            CallAfter([this] { wrap(); });
        }
        event.Skip();
    });
}

void WrappedText::set_text(const wxString& text) {
    if (text != text_) {
        text_ = text;
        wrap();
    }
}

void WrappedText::wrap() {
    LineBreaker breaker;
    const int width = wrapped_width_ > GetMinWidth() ? wrapped_width_ : -1;
    // Most texts fit, which is much quicker to find out.
    if (!text_.Contains('\n') && (width < 0 || GetTextExtent(text_).x < width)) {
        breaker.text = text_;
    } else {
        breaker.Wrap(this, text_, width);
    }
    SetLabelText(breaker.text);
    const int height = GetCharHeight() * std::max(breaker.lines, min_lines_);
    if (height != GetMinHeight()) {
        SetMinSize({GetMinWidth(), height});
        CallAfter([this] {
            for (wxWindow* outer = GetParent(); outer != nullptr; outer = outer->GetParent()) {
                outer->InvalidateBestSize();
                outer->SendSizeEvent();
                if (outer->IsTopLevel()) {
                    break;
                }
            }
        });
    }
}

} // namespace cinque::gui
