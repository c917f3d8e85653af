// A row of small buttons that each show a symbol, and say what they are for in a tooltip.
#pragma once

#include "app/gui/widgets/symbols.hpp"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/tglbtn.h>

#include <functional>

namespace cinque::gui {

class ToolRow final : public wxBoxSizer {
public:
    explicit ToolRow(wxWindow* parent) : wxBoxSizer(wxHORIZONTAL), parent_(parent) {}

    wxButton* add_button(Symbol symbol, const wxString& name, std::function<void()> pressed);
    // One that stays down. It is for the caller to set, also after a press.
    wxToggleButton* add_toggle(Symbol symbol, const wxString& name, std::function<void()> pressed);

private:
    void add(wxAnyButton& control, Symbol symbol, const wxString& name);

    wxWindow* parent_;
};

} // namespace cinque::gui
