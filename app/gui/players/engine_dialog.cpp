#include "app/gui/players/engine_dialog.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/system/process/command_line.hpp"
#include "core/text/strings.hpp"

#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace cinque::gui {

std::optional<std::string> ask_for_engine(wxWindow* parent, const std::string& previous) {
    wxDialog dialog(parent, wxID_ANY, tr("Add an Engine"));
    auto* const label = new wxStaticText(&dialog, wxID_ANY, tr("&Program, with any arguments:"));
    auto* const command = new wxTextCtrl(&dialog, wxID_ANY, to_wx(previous), wxDefaultPosition,
                                         {dialog.FromDIP(420), -1});
    set_accessible_name(*command, tr("Command"));
    wxButton* const browse = button(&dialog, tr("&Browse…"), [&] {
        if (const auto file = choose_file_to_open(&dialog, tr("Choose an Engine"))) {
            // It replaces the selection, so that "python3 " can be typed first.
            command->WriteText(to_wx(quote_argument(to_utf8(*file))));
        }
    });
    auto* const hint = new wxStaticText(
        &dialog, wxID_ANY,
        tr("Any program that speaks the Gomocup protocol, such as pbrain-rapfi or "
           "\"java -jar engine.jar\". It runs with all your rights, so add only what you trust."));
    hint->Wrap(dialog.FromDIP(500));

    auto* const row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(command, wxSizerFlags(1).CenterVertical().Border(wxRIGHT));
    row->Add(browse, wxSizerFlags().CenterVertical());
    auto* const column = new wxBoxSizer(wxVERTICAL);
    column->Add(label);
    column->Add(row, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM));
    column->Add(hint, wxSizerFlags().DoubleBorder(wxBOTTOM));
    column->Add(ok_cancel(dialog, tr("Add")), wxSizerFlags().Expand());
    auto* const margins = new wxBoxSizer(wxVERTICAL);
    margins->Add(column, wxSizerFlags(1).Expand().DoubleBorder());
    dialog.SetSizerAndFit(margins);
    dialog.CentreOnParent();
    command->SetFocus();

    const auto typed = [&] { return std::string(trim(from_wx(command->GetValue()))); };
    dialog.Bind(
        wxEVT_UPDATE_UI, [&](wxUpdateUIEvent& event) { event.Enable(!typed().empty()); }, wxID_OK);
    return dialog.ShowModal() == wxID_OK ? std::optional(typed()) : std::nullopt;
}

} // namespace cinque::gui
