// Black's chance of winning through a game: the more of the graph is dark, the better for Black.
#pragma once

#include "app/gui/board/theme.hpp"
#include "core/analysis/chance_curve.hpp"

#include <wx/dc.h>
#include <wx/window.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace cinque::gui {

class ChanceGraph final : public wxWindow {
public:
    // `chosen` gets the cursor that the user clicks on or drags over.
    ChanceGraph(wxWindow* parent, std::function<void(std::size_t)> chosen);

    void show(const ChanceCurve& curve, std::size_t cursor, const Theme& theme);

    // In the window's own coordinates.
    [[nodiscard]] int x_of(std::size_t cursor) const;
    [[nodiscard]] const std::vector<std::size_t>& drops() const { return drops_; }

    // The keys that step through the game do all that a click does.
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    [[nodiscard]] wxRect area() const;
    [[nodiscard]] int y_of(double chance) const;
    void on_mouse(const wxMouseEvent& event) const;
    void paint();
    void draw_shares(wxDC& dc) const;
    void draw_marks(wxDC& dc) const;

    std::function<void(std::size_t)> chosen_;
    const Theme* theme_ = nullptr;
    std::vector<std::optional<double>> chances_; // Black's, for each cursor.
    std::vector<std::size_t> drops_;
    std::size_t cursor_ = 0;
};

} // namespace cinque::gui
