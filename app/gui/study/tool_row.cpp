#include "app/gui/study/tool_row.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"

#include <utility>

namespace cinque::gui {
namespace {

constexpr int tool_side = 30;
constexpr int tool_symbol_side = 20;
constexpr long tool_style = wxBORDER_NONE | wxBU_EXACTFIT | wxBU_NOTEXT;

} // namespace

wxButton* ToolRow::add_button(Symbol symbol, const wxString& name, std::function<void()> pressed) {
    auto* control =
        new wxButton(parent_, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, tool_style);
    control->Bind(wxEVT_BUTTON, [pressed = std::move(pressed)](wxCommandEvent& event) {
        event.Skip();
        pressed();
    });
    add(*control, symbol, name);
    return control;
}

wxToggleButton* ToolRow::add_toggle(Symbol symbol, const wxString& name,
                                    std::function<void()> pressed) {
    auto* control =
        new wxToggleButton(parent_, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, tool_style);
    control->Bind(wxEVT_TOGGLEBUTTON, [pressed = std::move(pressed)](wxCommandEvent& event) {
        event.Skip();
        pressed();
    });
    add(*control, symbol, name);
    return control;
}

void ToolRow::add(wxAnyButton& control, Symbol symbol, const wxString& name) {
    const auto draw = [&control, symbol] {
        control.SetBitmap(symbol_bitmap(symbol, palette().text, tool_symbol_side));
        control.SetBitmapDisabled(
            symbol_bitmap(symbol, mix(palette().card, palette().text, 0.4), tool_symbol_side));
    };
    draw();
    control.Bind(wxEVT_SYS_COLOUR_CHANGED, [draw](wxSysColourChangedEvent& event) {
        event.Skip();
        draw();
    });
    set_accessible_name(control, name);
    control.SetToolTip(name);
    control.SetMinSize(control.FromDIP(wxSize(tool_side, tool_side)));
    Add(&control);
}

} // namespace cinque::gui
