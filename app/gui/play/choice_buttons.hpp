// A button for each of Swap2's choices. The keys 1, 2 and 3 press them too.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <wx/button.h>
#include <wx/panel.h>

#include <array>
#include <cstddef>

namespace cinque::gui {

class ChoiceButtons final : public wxPanel {
public:
    ChoiceButtons(wxWindow* parent, Shell& shell);

    // Shows those that the table offers, and hides itself if there are none.
    void refresh();
    // Returns whether the key made a choice.
    bool take_key(int key);

private:
    bool choose(std::size_t index);

    Shell& shell_;
    std::array<wxButton*, 3> buttons_{};
};

} // namespace cinque::gui
