// The box in which moves are typed. It shows only while it has the focus.
#pragma once

#include <wx/textctrl.h>

#include <functional>
#include <string>

namespace cinque::gui {

class MoveBox final : public wxTextCtrl {
public:
    struct Actions {
        std::function<void(const std::string&)> entered;
        std::function<void()> done; // It should now be hidden.
    };

    MoveBox(wxWindow* parent, Actions actions);

    // Begun with a letter, it is done after one entry. Begun empty, it stays for more.
    void begin(const std::string& letter);

private:
    void enter();

    Actions actions_;
    bool stays_ = false;
};

} // namespace cinque::gui
