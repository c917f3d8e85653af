#include "app/gui/thinking/opinion_graph.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/dcbuffer.h>
#include <wx/dcgraph.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cinque::gui {

// Blue and orange, which colour-blind people tell apart too.
wxColour opinion_colour(Stone side) {
    if (side == Stone::black) {
        return palette().accent;
    }
    return is_dark_appearance() ? wxColour(0xFF, 0xB3, 0x66) : wxColour(0xB3, 0x59, 0x00);
}

OpinionGraph::OpinionGraph(wxWindow* parent, bool crosses_and_circles,
                           std::function<void(std::size_t)> clicked)
    : crosses_and_circles_(crosses_and_circles) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    set_accessible_name(*this, tr("The players' opinions"));
    SetToolTip(
        tr("Each player's own estimate of who is ahead. A dashed line is a score, scaled to fit."));
    SetMinSize(FromDIP(wxSize(200, 64)));
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    Bind(wxEVT_LEFT_DOWN, [this, clicked = std::move(clicked)](wxMouseEvent& event) {
        const double share = std::clamp(1.0 * (event.GetX() - area().x) / area().width, 0.0, 1.0);
        if (clicked) {
            clicked(static_cast<std::size_t>(std::lround(share * static_cast<double>(moves_))));
        }
    });
}

void OpinionGraph::show(std::span<const Thought> thoughts, std::size_t opening_length,
                        std::size_t cursor) {
    constexpr std::size_t fewest_moves = 20;
    opinions_ = {opinions_of(Stone::black, thoughts, opening_length),
                 opinions_of(Stone::white, thoughts, opening_length)};
    moves_ = std::max({opening_length + thoughts.size(), cursor, fewest_moves});
    cursor_ = cursor;
    Refresh();
}

wxString OpinionGraph::side_label(Stone side) const {
    return tr(message("{0}", side), crosses_and_circles_);
}

wxRect OpinionGraph::area() const {
    const int margin = FromDIP(6);
    const int left = 2 * margin + std::max(GetTextExtent(side_label(Stone::black)).x,
                                           GetTextExtent(side_label(Stone::white)).x);
    return {left, margin, std::max(GetClientSize().x - left - margin, 1),
            GetClientSize().y - 2 * margin};
}

wxPoint OpinionGraph::place_of(std::size_t move, double for_black) const {
    const wxRect plot = area();
    return {plot.x + static_cast<int>(move) * plot.width / static_cast<int>(moves_),
            plot.y + static_cast<int>(std::lround((1 - for_black) * plot.height))};
}

void OpinionGraph::paint() {
    wxAutoBufferedPaintDC buffer(this);
    wxGCDC dc(buffer);
    const Palette colours = palette();
    dc.SetBackground(colours.card);
    dc.Clear();
    dc.SetFont(GetFont());
    dc.SetTextForeground(colours.muted_text);
    if (opinions_[0].empty() && opinions_[1].empty()) {
        dc.DrawLabel(tr("No player has given an opinion."), GetClientRect(), wxALIGN_CENTRE);
        return;
    }
    const wxRect labels = GetClientRect().Deflate(FromDIP(6), FromDIP(2));
    dc.DrawLabel(side_label(Stone::black), labels, wxALIGN_TOP);
    dc.DrawLabel(side_label(Stone::white), labels, wxALIGN_BOTTOM);
    dc.SetPen(wxPen(colours.card_edge));
    dc.DrawLine(place_of(0, 0.5), place_of(moves_, 0.5));
    dc.SetPen(wxPen(colours.muted_text));
    dc.DrawLine(place_of(cursor_, 0), place_of(cursor_, 1));
    draw_line(dc, Stone::black);
    draw_line(dc, Stone::white);
}

void OpinionGraph::draw_line(wxDC& dc, Stone side) const {
    const wxColour colour = opinion_colour(side);
    std::vector<wxPoint> points;
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(wxBrush(colour));
    for (const Opinion& opinion : opinions(side)) {
        dc.DrawCircle(points.emplace_back(place_of(opinion.move, opinion.for_black)), FromDIP(2));
    }
    const bool is_scaled = std::ranges::any_of(opinions(side), &Opinion::is_scaled);
    dc.SetPen(wxPen(colour, FromDIP(2), is_scaled ? wxPENSTYLE_SHORT_DASH : wxPENSTYLE_SOLID));
    if (points.size() > 1) {
        dc.DrawLines(static_cast<int>(points.size()), points.data());
    }
}

} // namespace cinque::gui
