// The strip under the board that announces a game's end. It keeps its room while it is empty, so
// that the board never moves.
#pragma once

#include "app/gui/widgets/notice_bar.hpp"

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/stattext.h>

#include <vector>

namespace cinque::gui {

class EndingStrip : public wxPanel {
public:
    explicit EndingStrip(wxWindow* parent);

    void show(const wxString& text, std::vector<NoticeAction> actions);

    // Otherwise the empty strip would be a stop for the Tab key.
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    wxStaticText* text_;
    std::vector<wxButton*> buttons_;
    std::vector<NoticeAction> actions_;
};

} // namespace cinque::gui
