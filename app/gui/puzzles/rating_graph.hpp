// The puzzle rating after each rated puzzle, as a line.
#pragma once

#include <wx/window.h>

#include <vector>

namespace cinque::gui {

class RatingGraph : public wxWindow {
public:
    // Oldest first, and at least two.
    RatingGraph(wxWindow* parent, std::vector<int> ratings);

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void paint();

    std::vector<int> ratings_;
};

} // namespace cinque::gui
