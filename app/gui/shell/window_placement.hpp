// Where the main window is and how large: centred at first, and later as the user left it.
#pragma once

#include "core/session/settings.hpp"

#include <wx/frame.h>

namespace cinque::gui {

class WindowPlacement {
public:
    explicit WindowPlacement(wxFrame& frame) : frame_(frame) {}

    // In device-independent pixels.
    static wxSize least_size();

    void restore(const Settings& settings);
    void store(Settings& settings) const;
    // Grows a window that is too low for a pane of this height. At 0 it gives that height back.
    void make_room(int pane_height);

private:
    // Without what make_room() added, unless the user has resized it since.
    [[nodiscard]] int own_height() const;

    wxFrame& frame_;
    int height_before_ = 0;
    int grown_height_ = 0;
};

} // namespace cinque::gui
