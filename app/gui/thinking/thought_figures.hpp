// What a computer player thinks, at a glance: four figures in a row, and its line of moves.
#pragma once

#include "app/gui/widgets/label.hpp"

#include <cinque/request.hpp>

#include <wx/panel.h>

#include <optional>

namespace cinque::gui {

class ThoughtFigures : public wxPanel {
public:
    explicit ThoughtFigures(wxWindow* parent);

    // A figure that the report lacks is a dash. The chance has the colour of the player's curve.
    void show(const std::optional<Report>& report, const wxColour& curve);

private:
    struct Figure {
        Label* value = nullptr;
        Label* caption = nullptr;
    };

    Figure add_figure(wxSizer& row, const wxString& caption);

    Figure chance_;
    Figure score_;
    Figure depth_;
    Figure nodes_;
    Label* line_ = nullptr;
};

} // namespace cinque::gui
