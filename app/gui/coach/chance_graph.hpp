// Black's chance of winning through a game: the more of the graph is dark, the better for Black.
#pragma once

#include "app/gui/board/theme.hpp"
#include "core/review/game_review.hpp"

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

    // Each piece of advice gets a dot. `progress` is that of a review that is still running.
    void show(const GameReview& review, std::size_t cursor, const Theme& theme,
              std::optional<double> progress);

    // In the window's own coordinates.
    [[nodiscard]] int x_of(std::size_t cursor) const;
    // The cursors that have a dot.
    [[nodiscard]] std::vector<std::size_t> dots() const;

    // The keys that step through the game do all that a click does.
    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    struct Dot {
        std::size_t cursor = 0;
        Rgb colour = 0;
        int radius = 0; // In device-independent pixels.
    };

    [[nodiscard]] wxRect area() const;
    [[nodiscard]] int y_of(double chance) const;
    void on_mouse(const wxMouseEvent& event) const;
    void paint();
    void draw_shares(wxDC& dc) const;
    void draw_names(wxDC& dc) const;
    [[nodiscard]] wxColour colour_of(Stone side) const;
    void draw_marks(wxDC& dc) const;

    std::function<void(std::size_t)> chosen_;
    const Theme* theme_ = nullptr;
    std::vector<std::optional<double>> chances_; // Black's, for each cursor.
    std::vector<Dot> dots_;
    std::optional<double> progress_;
    std::size_t cursor_ = 0;
};

} // namespace cinque::gui
