// A player's settings, built from the options that it declares. An engine gets its INFO keys.
#pragma once

#include "app/gui/widgets/wrapped_text.hpp"
#include "core/players/player_choice.hpp"

#include <wx/dialog.h>
#include <wx/textctrl.h>

#include <functional>
#include <vector>

class wxFlexGridSizer;

namespace cinque::gui {

// OK saves the options, or stays open and says what is wrong.
class OptionsDialog : public wxDialog {
public:
    OptionsDialog(wxWindow* parent, PlayerChoice player);

private:
    struct Field {
        wxWindow* control = nullptr;
        std::function<std::string()> value;
        std::function<void(const std::string&)> set_value;
    };

    static Field field_for(wxWindow* page, const OptionInfo& option);
    void add_declared_options(wxWindow* page, wxFlexGridSizer& grid);
    void add_info_keys(wxWindow* page, wxFlexGridSizer& grid);
    void restore_defaults();
    [[nodiscard]] OptionValues typed_values() const;
    void save();

    PlayerChoice player_;
    wxTextCtrl* name_ = nullptr;
    wxTextCtrl* info_keys_ = nullptr;
    std::vector<Field> fields_; // One for each declared option.
    WrappedText* problem_ = nullptr;
};

} // namespace cinque::gui
