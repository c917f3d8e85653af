// Asks for a match's players and terms.
#pragma once

#include "app/gui/match/player_rows.hpp"
#include "app/gui/widgets/wrapped_text.hpp"
#include "core/arena/setup.hpp"

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>

#include <functional>

namespace cinque::gui {

class NewMatchDialog : public wxDialog {
public:
    // If `start` throws an Error, the dialog shows it and stays open.
    NewMatchDialog(wxWindow* parent, const Catalogue& catalogue, int size, Rule rule,
                   std::function<void(MatchSetup)> start);

private:
    wxSizer* lay_out_players(const Catalogue& catalogue);
    wxSizer* lay_out_terms(int size, Rule rule);
    wxStaticText* add_label(const wxString& text);
    wxChoice* add_choice(const wxString& label, const std::vector<wxString>& items,
                         std::size_t selection, std::function<void(std::size_t)> chosen = {});
    wxSpinCtrl* number_box(const wxString& name, int minimum, int maximum, int value);
    wxSpinCtrl* add_number(const wxString& label, int minimum, int maximum, int value);

    void choose_clock(std::size_t clock);
    void choose_book(std::size_t book);
    void switch_sprt();
    [[nodiscard]] MatchSetup chosen_setup() const;

    wxFlexGridSizer* form_ = nullptr;
    PlayerRows* players_ = nullptr;
    wxCheckBox* gauntlet_ = nullptr;
    wxCheckBox* sprt_ = nullptr;
    wxSpinCtrl* elo0_ = nullptr;
    wxSpinCtrl* elo1_ = nullptr;
    wxSpinCtrl* games_ = nullptr;
    wxChoice* clock_ = nullptr;
    wxStaticText* amount_label_ = nullptr;
    wxSpinCtrl* amount_ = nullptr;
    wxSpinCtrl* increment_ = nullptr;
    wxChoice* size_ = nullptr;
    wxChoice* rule_ = nullptr;
    wxChoice* book_ = nullptr;
    wxSpinCtrl* jobs_ = nullptr;
    wxSpinCtrl* seed_ = nullptr;
    WrappedText* problem_ = nullptr;
    std::string openings_{default_openings};
    std::size_t book_chosen_ = 0;
};

} // namespace cinque::gui
