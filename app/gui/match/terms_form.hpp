// The fields of a new match but for its players.
#pragma once

#include "core/arena/match_form.hpp"

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <functional>
#include <string>
#include <vector>

namespace cinque::gui {

// Its controls are children of the dialog, which must call both lay_out functions.
class TermsForm {
public:
    explicit TermsForm(wxWindow* dialog) : dialog_(dialog) {}

    // Who meets whom, and the SPRT.
    wxSizer* lay_out_format(const MatchPlan& plan);
    wxSizer* lay_out_fields(const MatchForm& form);

    // Without entries.
    [[nodiscard]] MatchForm read() const;

private:
    wxStaticText* add_label(const wxString& text);
    wxChoice* add_choice(const wxString& label, const std::vector<wxString>& items,
                         std::size_t selection, std::function<void(std::size_t)> chosen = {});
    wxSpinCtrl* number_box(const wxString& name, int minimum, std::int64_t maximum,
                           std::int64_t value);
    wxSpinCtrl* add_number(const wxString& label, int minimum, std::int64_t maximum,
                           std::int64_t value);
    void add_clock(const Limits& limits);

    void choose_clock(std::size_t clock);
    void choose_book(std::size_t book);
    void show_book();
    void switch_sprt();

    wxWindow* dialog_;
    wxFlexGridSizer* fields_ = nullptr;
    wxCheckBox* gauntlet_ = nullptr;
    wxCheckBox* sprt_ = nullptr;
    wxSpinCtrl* elo0_ = nullptr;
    wxSpinCtrl* elo1_ = nullptr;
    wxTextCtrl* title_ = nullptr;
    wxSpinCtrl* games_ = nullptr;
    wxChoice* clock_ = nullptr;
    wxStaticText* amount_label_ = nullptr;
    wxSpinCtrl* amount_ = nullptr;
    wxSpinCtrl* increment_ = nullptr;
    wxSpinCtrl* memory_ = nullptr;
    wxChoice* size_ = nullptr;
    wxChoice* rule_ = nullptr;
    wxChoice* book_ = nullptr;
    wxSpinCtrl* jobs_ = nullptr;
    wxSpinCtrl* seed_ = nullptr;
    std::string openings_;
    OpeningRule opening_rule_ = OpeningRule::free;
};

} // namespace cinque::gui
