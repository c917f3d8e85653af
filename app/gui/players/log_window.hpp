// What the players log and print, beside the protocol's traffic.
#pragma once

#include "core/players/log_buffer.hpp"

#include <wx/checkbox.h>
#include <wx/frame.h>
#include <wx/textctrl.h>
#include <wx/timer.h>

#include <cstdint>

namespace cinque::gui {

// Closing only hides it. It goes away with its parent.
class LogWindow : public wxFrame {
public:
    LogWindow(wxWindow* parent, LogBuffer log);

    // The main window's closing ends the program, whether or not this one is open.
    [[nodiscard]] bool ShouldPreventAppExit() const override { return false; }

private:
    void append_news();
    void show_anew();
    void save();

    LogBuffer log_;
    wxTextCtrl* text_;
    wxCheckBox* traffic_;
    wxCheckBox* paused_;
    wxTimer timer_{this};
    std::uint64_t last_shown_ = 0;
    std::size_t bytes_shown_ = 0;
};

} // namespace cinque::gui
