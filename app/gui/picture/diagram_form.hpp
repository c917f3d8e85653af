// The controls with which the user shapes a diagram.
#pragma once

#include "app/gui/picture/diagram.hpp"

#include <cinque/request.hpp>

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/panel.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>

#include <functional>
#include <optional>

namespace cinque::gui {

// What carries over from one diagram of a hand-out to the next.
struct DiagramChoices {
    DiagramStyle style;
    bool has_caption = false;
    std::optional<Milliseconds> pace{}; // Set for an animation.
};

class DiagramForm : public wxPanel {
public:
    // It edits `diagram` and `choices`, and calls `changed` after each edit.
    DiagramForm(wxWindow* parent, Diagram& diagram, DiagramChoices& choices,
                bool crosses_and_circles, std::function<void()> changed);

    // Empty for none.
    [[nodiscard]] wxString caption() const;

private:
    void add_kind();
    void add_moves();
    wxSpinCtrl* add_move_number(wxSizer& grid, const wxString& label, std::size_t value);
    wxCheckBox* add_switch(const wxString& label, bool& choice);
    void add_caption();
    void extend_animation();
    void read_controls();

    Diagram& diagram_;
    DiagramChoices& choices_;
    bool crosses_and_circles_;
    int move_on_board_;
    std::function<void()> changed_;
    wxSpinCtrl* first_ = nullptr;
    wxSpinCtrl* last_ = nullptr;
    wxCheckBox* from_one_ = nullptr;
    wxTextCtrl* caption_ = nullptr;
    wxString suggested_caption_; // It follows the moves until the user writes another.
};

} // namespace cinque::gui
