#include "app/gui/preferences/preferences.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/language.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/checkbox.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>

#include <cmath>
#include <utility>

namespace cinque::gui {
namespace {

class PreferencesDialog : public wxDialog {
public:
    PreferencesDialog(wxWindow* parent, Settings settings)
        : wxDialog(parent, wxID_ANY, tr("Preferences")), before_(std::move(settings)),
          grid_(new wxFlexGridSizer(2, FromDIP(wxSize(12, 8)))) {
        add_language();
        add_pause();
        add_switch(tr("Moves"), tr("Fade stones in, and light up the five"), &Settings::animation);
        add_switch({}, tr("Play sounds"), &Settings::sounds);
        add_switch({}, tr("Confirm each move with a second click"), &Settings::confirm_moves);
        add_switch(tr("Pictures"), tr("Show move numbers"), &Settings::picture_numbers);
        add_switch({}, tr("Add a caption"), &Settings::picture_caption);
        add_editor();
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(grid_, wxSizerFlags().Expand().TripleBorder());
        column->Add(ok_cancel(*this), wxSizerFlags().Expand().DoubleBorder(wxBOTTOM));
        SetSizerAndFit(column);
        CentreOnParent();
    }

    void apply_to(Settings& settings) const {
        for (const auto& apply : appliers_) {
            apply(settings);
        }
    }

private:
    // The label is made first, since screen readers take a control's name from the one before it.
    void add_label(const wxString& text) {
        grid_->Add(new wxStaticText(this, wxID_ANY, text), wxSizerFlags().CentreVertical().Right());
    }

    void add_control(wxWindow* control, std::function<void(Settings&)> apply) {
        grid_->Add(control, wxSizerFlags().Expand());
        appliers_.push_back(std::move(apply));
    }

    void add_switch(const wxString& heading, const wxString& label, bool Settings::*setting) {
        add_label(heading);
        auto* box = new wxCheckBox(this, wxID_ANY, label);
        box->SetValue(before_.*setting);
        add_control(box, [box, setting](Settings& all) { all.*setting = box->GetValue(); });
    }

    void add_language() {
        add_label(tr("Language"));
        auto* list = choice(this, tr("Language"), [](std::size_t) {});
        for (const Language& language : languages()) {
            const int index = list->Append(language.name);
            if (index == 0 || language.code == before_.language) {
                list->SetSelection(index);
            }
        }
        add_control(list, [list](Settings& all) {
            all.language = languages().at(static_cast<std::size_t>(list->GetSelection())).code;
        });
    }

    void add_pause() {
        constexpr double ms_per_second = 1000;
        add_label(tr("Seconds before a reply"));
        auto* spin = new wxSpinCtrlDouble(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                          wxSP_ARROW_KEYS, 0, max_pause_ms / ms_per_second,
                                          before_.setup.reply_pause_ms / ms_per_second, 0.1);
        spin->SetDigits(2);
        set_accessible_name(*spin, tr("Seconds before a reply"));
        add_control(spin, [spin](Settings& all) {
            all.setup.reply_pause_ms =
                static_cast<int>(std::lround(spin->GetValue() * ms_per_second));
        });
    }

    void add_editor() {
        add_label(tr("Image editor"));
        auto* box = new wxTextCtrl(this, wxID_ANY, to_wx(before_.image_editor));
        box->SetHint(tr("A command; empty for the usual one"));
        box->SetMinSize({GetTextExtent(box->GetHint()).x + FromDIP(24), wxDefaultCoord});
        set_accessible_name(*box, tr("Image editor"));
        add_control(box, [box](Settings& all) { all.image_editor = from_wx(box->GetValue()); });
    }

    Settings before_;
    wxFlexGridSizer* grid_;
    std::vector<std::function<void(Settings&)>> appliers_;
};

} // namespace

void edit_preferences(Shell& shell) {
    const std::string language = shell.session.settings().language;
    PreferencesDialog dialog(&shell.frame, shell.session.settings());
    if (dialog.ShowModal() != wxID_OK) {
        return;
    }
    shell.session.change_settings([&dialog](Settings& all) { dialog.apply_to(all); });
    if (shell.session.settings().language != language) {
        shell.stage.notices().post({tr("The language changes when Cinque next starts.")});
    }
}

} // namespace cinque::gui
