#include "app/gui/shell/window_placement.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/gtk.hpp"

#include <wx/display.h>

#include <algorithm>
#include <array>

namespace cinque::gui {

wxSize WindowPlacement::least_size() {
    return {720, 580};
}

void WindowPlacement::restore(const Settings& settings) {
    const wxSize least = frame_.FromDIP(least_size());
    const wxPoint corner(settings.window_x, settings.window_y);
    // The screen that it was on may be gone. Enough of the title bar to drag it by must show.
    const bool is_on_screen =
        wxDisplay::GetFromPoint(corner + wxPoint(least.x / 4, 10)) != wxNOT_FOUND;
    if (is_on_screen) {
        frame_.Move(corner, wxSIZE_ALLOW_MINUS_ONE);
    }
    wxSize size = size_on_screen(frame_, {settings.window_width, settings.window_height});
    size.IncTo(least);
    frame_.SetMinSize(least);
    frame_.SetSize(size);
    if (!is_on_screen) {
        frame_.Centre();
    }
    if (settings.maximised) {
        frame_.Maximize();
    }
#ifdef __WXGTK__
    // wxGTK first lays a frame out at 2×1 pixels, where GTK complains that the menu bar has no
    // room.
    std::array<int, 4> place{0, 0, size.x, size.y};
    call_gtk("gtk_widget_set_allocation", frame_.GetHandle(), place.data());
#endif
}

void WindowPlacement::store(Settings& settings) const {
    settings.maximised = frame_.IsMaximized();
    if (!frame_.IsMaximized() && !frame_.IsIconized() && !frame_.IsFullScreen()) {
        settings.window_x = frame_.GetPosition().x;
        settings.window_y = frame_.GetPosition().y;
        settings.window_width = frame_.ToDIP(frame_.GetSize().x);
        settings.window_height = frame_.ToDIP(own_height());
    }
}

void WindowPlacement::make_room(int pane_height) {
    wxSize least = size_on_screen(frame_, least_size() + wxSize(0, frame_.ToDIP(pane_height)));
    least.IncTo(frame_.FromDIP(least_size()));
    height_before_ = own_height();
    grown_height_ = std::max(height_before_, least.y);
    frame_.SetMinSize(least);
    if (frame_.GetSize().y != grown_height_ && !frame_.IsMaximized()) {
        frame_.SetSize(frame_.GetSize().x, grown_height_);
    }
}

int WindowPlacement::own_height() const {
    return frame_.GetSize().y == grown_height_ ? height_before_ : frame_.GetSize().y;
}

} // namespace cinque::gui
