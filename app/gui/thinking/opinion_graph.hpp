// Both players' opinions through a game: a line for each, high where Black is ahead.
#pragma once

#include "core/arena/report/thought_words.hpp"

#include <wx/window.h>

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace cinque::gui {

// The colour of a side's line, for a key beside its name.
wxColour opinion_colour(Stone side);

class OpinionGraph : public wxWindow {
public:
    // `clicked` gets a number of moves, and may be empty.
    OpinionGraph(wxWindow* parent, bool crosses_and_circles,
                 std::function<void(std::size_t)> clicked = {});

    // `thoughts` follow `opening_length` moves, and `cursor` moves are on the board.
    void show(std::span<const Thought> thoughts, std::size_t opening_length, std::size_t cursor);
    void set_crosses_and_circles(bool wanted) { crosses_and_circles_ = wanted; }
    [[nodiscard]] const std::vector<Opinion>& opinions(Stone side) const {
        return opinions_[side == Stone::black ? 0 : 1];
    }

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    [[nodiscard]] wxString side_label(Stone side) const;
    [[nodiscard]] wxRect area() const;
    [[nodiscard]] wxPoint place_of(std::size_t move, double for_black) const;
    void paint();
    void draw_line(wxDC& dc, Stone side) const;

    bool crosses_and_circles_;
    std::array<std::vector<Opinion>, 2> opinions_;
    std::size_t moves_ = 1; // That the width stands for.
    std::size_t cursor_ = 0;
};

} // namespace cinque::gui
