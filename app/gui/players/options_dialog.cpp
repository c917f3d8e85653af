#include "app/gui/players/options_dialog.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/players/user_players.hpp"
#include "core/players/wording.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <wx/checkbox.h>
#include <wx/scrolwin.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

// The label is made after its control, so the control gets its name for screen readers here.
void add_option_row(wxFlexGridSizer& grid, const wxString& label, wxWindow* control,
                    const wxString& hint) {
    wxWindow* const page = control->GetParent();
    set_accessible_name(*control, label);
    grid.Add(new wxStaticText(page, wxID_ANY, wxControl::EscapeMnemonics(label)),
             wxSizerFlags().CenterVertical());
    grid.Add(control, wxSizerFlags().Expand());
    auto* const note = new wxStaticText(page, wxID_ANY, wxControl::EscapeMnemonics(hint));
    apply_style(*note, TextStyle::note);
    note->Wrap(page->FromDIP(360));
    grid.AddSpacer(0);
    grid.Add(note, wxSizerFlags().Border(wxBOTTOM));
}

// One to a line: "thread_num 2", and also "INFO thread_num 2" or "thread_num = 2".
OptionValues read_info_keys(std::string_view text) {
    OptionValues values;
    for (std::string_view line : split(text, '\n')) {
        line = trim(line);
        line = trim(line.substr(to_lower(line).starts_with("info ") ? 5 : 0));
        const std::string_view key = line.substr(0, line.find_first_of(" \t="));
        const std::string_view rest = trim(line.substr(key.size()));
        if (!line.empty()) {
            values[std::string(key)] = trim(rest.substr(rest.starts_with('=') ? 1 : 0));
        }
    }
    return values;
}

} // namespace

OptionsDialog::OptionsDialog(wxWindow* parent, PlayerChoice player)
    : wxDialog(parent, wxID_ANY, tr("Options of {0}", words_of(player, player.info.name)),
               wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      player_(std::move(player)) {
    auto* const page = new wxScrolledWindow(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                                            wxVSCROLL | wxTAB_TRAVERSAL);
    auto* const grid = new wxFlexGridSizer(2, FromDIP(wxSize(12, 3)));
    grid->AddGrowableCol(1);
    name_ = new wxTextCtrl(page, wxID_ANY, to_wx(player_.info.name));
    name_->SetMinSize({FromDIP(360), -1});
    add_option_row(*grid, tr("Name"), name_, tr("Leave it empty for the player's own name."));
    if (player_.origin == Origin::engine) {
        add_info_keys(page, *grid);
    } else {
        add_declared_options(page, *grid);
    }
    auto* const margins = new wxBoxSizer(wxVERTICAL);
    margins->Add(grid, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
    page->SetSizer(margins);
    page->SetScrollRate(0, FromDIP(12));
    const wxSize whole = margins->GetMinSize();
    page->SetMinSize({whole.x, std::min(whole.y, size_on_screen(*this, {0, 480}).y)});

    problem_ = new WrappedText(this, {}, 2);
    auto* const buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(button(this, tr("&Defaults"), [this] { restore_defaults(); }),
                 wxSizerFlags().CenterVertical().Border(wxLEFT));
    buttons->Add(ok_cancel(*this), wxSizerFlags(1));
    auto* const column = new wxBoxSizer(wxVERTICAL);
    column->Add(page, wxSizerFlags(1).Expand());
    column->Add(problem_, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT));
    column->Add(buttons, wxSizerFlags().Expand().Border());
    SetSizerAndFit(column);
    CentreOnParent();
    name_->SetFocus();
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { save(); }, wxID_OK);
}

OptionsDialog::Field OptionsDialog::field_for(wxWindow* page, const OptionInfo& option) {
    if (option.type == OptionType::on_off) {
        auto* const box = new wxCheckBox(page, wxID_ANY, {});
        return {box, [box] { return box->IsChecked() ? "true" : "false"; },
                [box](const std::string& value) { box->SetValue(value == "true"); }};
    }
    if (option.type == OptionType::choice) {
        auto* const list = new wxChoice(page, wxID_ANY);
        for (const std::string& item : option.choices) {
            list->Append(to_wx(item));
        }
        return {list, [list] { return from_wx(list->GetStringSelection()); },
                [list](const std::string& value) { list->SetStringSelection(to_wx(value)); }};
    }
    if (option.type == OptionType::integer && std::in_range<int>(option.minimum) &&
        std::in_range<int>(option.maximum)) {
        auto* const spin = new wxSpinCtrl(page);
        spin->SetRange(static_cast<int>(option.minimum), static_cast<int>(option.maximum));
        return {spin, [spin] { return std::to_string(spin->GetValue()); },
                [spin](const std::string& value) {
                    spin->SetValue(parse_integer<int>(value).value_or(0));
                }};
    }
    auto* const text = new wxTextCtrl(page, wxID_ANY);
    return {text, [text] { return from_wx(text->GetValue()); },
            [text](const std::string& value) { text->ChangeValue(to_wx(value)); }};
}

void OptionsDialog::add_declared_options(wxWindow* page, wxFlexGridSizer& grid) {
    for (const OptionInfo& option : player_.info.options) {
        const Field& field = fields_.emplace_back(field_for(page, option));
        field.set_value(value_of(option, player_.options));
        const Message description = words_of(player_, option.description);
        add_option_row(grid, tr(option_label(player_, option)), field.control,
                       option.type == OptionType::integer
                           ? tr("{0} ({1})", description, describe_values(option))
                           : tr(description));
    }
}

void OptionsDialog::add_info_keys(wxWindow* page, wxFlexGridSizer& grid) {
    std::string lines;
    for (const auto& [key, value] : player_.options) {
        lines.append(key).append(" ").append(value).append("\n");
    }
    info_keys_ = new wxTextCtrl(page, wxID_ANY, to_wx(lines), wxDefaultPosition, {-1, FromDIP(120)},
                                wxTE_MULTILINE);
    add_option_row(grid, tr("INFO keys"), info_keys_,
                   tr("Sent when the engine starts. One to a line, such as \"thread_num 2\"."));
}

void OptionsDialog::restore_defaults() {
    name_->Clear();
    if (info_keys_ != nullptr) {
        info_keys_->Clear();
    }
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        fields_[index].set_value(player_.info.options[index].default_value);
    }
}

// Only what differs from the defaults, so that a later build's new defaults take effect.
OptionValues OptionsDialog::typed_values() const {
    OptionValues values =
        info_keys_ != nullptr ? read_info_keys(from_wx(info_keys_->GetValue())) : OptionValues();
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        const OptionInfo& option = player_.info.options[index];
        if (fields_[index].value() != option.default_value) {
            values[option.id] = fields_[index].value();
        }
    }
    const std::string name = from_wx(name_->GetValue());
    const bool was_renamed = read_saved_players().options[options_key(player_)].contains("name");
    if (!trim(name).empty() && (was_renamed || name != player_.info.name)) {
        values["name"] = name;
    }
    return values;
}

void OptionsDialog::save() {
    try {
        save_options(player_, typed_values());
        EndDialog(wxID_OK);
    } catch (const Error& error) {
        problem_->set_text(tr(error.reason()));
    }
}

} // namespace cinque::gui
