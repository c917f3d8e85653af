// A side's time, on its card. Low time gets an hourglass and tenths of a second, as well as red.
#pragma once

#include "app/gui/widgets/label.hpp"
#include "core/game/clock.hpp"

#include <wx/sizer.h>
#include <wx/statbmp.h>

namespace cinque::gui {

// A sizer, so that the card's tint shows through.
class ClockView final : public wxBoxSizer {
public:
    explicit ClockView(wxWindow* card);

    void set_name(const wxString& name);
    // Returns whether it now needs another width.
    bool show(const Clock& clock);

private:
    Label* time_;
    wxStaticBitmap* hourglass_;
};

} // namespace cinque::gui
