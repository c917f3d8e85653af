#include "app/gui/play/clock_dialog.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/session/settings.hpp"

#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>

#include <chrono>

namespace cinque::gui {

std::optional<TimeControl> ask_for_time_control(wxWindow* parent, TimeControl offered) {
    using std::chrono::seconds;
    wxDialog dialog(parent, wxID_ANY, tr("Your Own Time"));
    auto* const grid = new wxFlexGridSizer(2, dialog.FromDIP(wxSize(12, 6)));
    const auto add_number = [&](const wxString& label, int most, Milliseconds::rep value) {
        grid->Add(new Label(&dialog, label), wxSizerFlags().CentreVertical());
        auto* const number = new wxSpinCtrl(&dialog, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                            wxSP_ARROW_KEYS, 0, most, static_cast<int>(value));
        set_accessible_name(*number, label);
        grid->Add(number, wxSizerFlags().Expand());
        return number;
    };
    wxSpinCtrl* const whole_minutes = add_number(
        tr("Minutes for each side"), max_game_time_s / 60 - 1, offered.time / seconds(60));
    wxSpinCtrl* const more_seconds =
        add_number(tr("and seconds"), 59, offered.time / seconds(1) % 60);
    wxSpinCtrl* const increment = add_number(tr("Seconds added after each move"), max_increment_s,
                                             offered.increment / seconds(1));
    auto* const column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, wxSizerFlags().DoubleBorder());
    column->Add(ok_cancel(dialog), wxSizerFlags().Expand().DoubleBorder(wxALL & ~wxTOP));
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    whole_minutes->SetFocus();

    const auto entered = [&] {
        return TimeControl{seconds(60 * whole_minutes->GetValue() + more_seconds->GetValue()),
                           seconds(increment->GetValue())};
    };
    const auto has_time = [&] { return entered().time > seconds(0); };
    dialog.Bind(
        wxEVT_UPDATE_UI, [&](wxUpdateUIEvent& event) { event.Enable(has_time()); }, wxID_OK);
    return dialog.ShowModal() == wxID_OK && has_time() ? std::optional(entered()) : std::nullopt;
}

} // namespace cinque::gui
