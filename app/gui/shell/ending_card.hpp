// The card that says how a game or a puzzle ended, and offers what to do next. It takes neither the
// focus nor Enter.
#pragma once

#include "app/gui/widgets/card.hpp"
#include "app/gui/widgets/notice_bar.hpp"

#include <wx/button.h>
#include <wx/statbmp.h>

#include <vector>

namespace cinque::gui {

class EndingCard final : public Card {
public:
    explicit EndingCard(wxWindow* parent);

    // The first action is the one to suggest.
    void show(Tone tone, const wxString& title, const wxString& detail,
              std::vector<NoticeAction> actions);

private:
    void draw_symbol();
    void arrange_buttons();

    wxStaticBitmap* symbol_;
    WrappedText* title_;
    WrappedText* detail_;
    wxSizer* rows_;
    std::vector<wxButton*> buttons_;
    std::vector<NoticeAction> actions_;
};

} // namespace cinque::gui
