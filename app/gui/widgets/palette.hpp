// The window's own colours. They follow the system's, so ask for them whenever they are drawn.
#pragma once

#include <wx/colour.h>

namespace cinque::gui {

struct Palette {
    wxColour text;
    wxColour muted_text;
    wxColour card;
    wxColour card_edge;
    wxColour accent; // The side to move, the current move.
    wxColour on_accent;
    wxColour success;
    wxColour danger;
    wxColour notice; // The background of a message.
};

Palette palette();

bool is_dark_appearance();

// `share` is that of `to`, from 0 to 1.
wxColour mix(const wxColour& from, const wxColour& to, double share);

// Makes the controls dark whatever the system's are, or lets them follow it again. It has no effect
// on Windows, nor on macOS before wxWidgets 3.3.
void force_dark_controls(bool dark);

} // namespace cinque::gui
