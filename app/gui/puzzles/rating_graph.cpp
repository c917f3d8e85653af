#include "app/gui/puzzles/rating_graph.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/dcbuffer.h>
#include <wx/dcgraph.h>

#include <algorithm>
#include <string>
#include <utility>

namespace cinque::gui {

RatingGraph::RatingGraph(wxWindow* parent, std::vector<int> ratings)
    : ratings_(std::move(ratings)) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    SetMinSize(FromDIP(wxSize(300, 120)));
    set_accessible_name(*this, tr("Your rating over time"));
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
}

void RatingGraph::paint() {
    wxAutoBufferedPaintDC buffer(this);
    wxGCDC dc(buffer);
    show_parent_through(dc, *this);
    const Palette colours = palette();
    dc.SetFont(GetFont().Smaller());
    dc.SetTextForeground(colours.muted_text);

    const auto [least, most] = std::ranges::minmax(ratings_);
    const int step = 100 * (1 + (most - least) / 400);
    const int bottom = least / step * step;
    const int top = (most / step + 1) * step;
    const wxSize label = dc.GetTextExtent(to_wx(std::to_string(top)));
    const int dot = FromDIP(4);
    const int left = label.x + FromDIP(6);
    const wxRect plot(left, label.y / 2, GetClientSize().x - left - dot,
                      GetClientSize().y - label.y);
    const auto y_of = [&](int rating) {
        return plot.GetBottom() - (rating - bottom) * (plot.height - 1) / (top - bottom);
    };

    dc.SetPen(wxPen(colours.card_edge));
    for (int rating = bottom; rating <= top; rating += step) {
        const wxString text = to_wx(std::to_string(rating));
        dc.DrawText(text, label.x - dc.GetTextExtent(text).x, y_of(rating) - label.y / 2);
        dc.DrawLine(plot.x, y_of(rating), plot.GetRight(), y_of(rating));
    }
    std::vector<wxPoint> points;
    const int last = static_cast<int>(ratings_.size()) - 1;
    points.reserve(ratings_.size());
    for (const int rating : ratings_) {
        points.emplace_back(plot.x + static_cast<int>(points.size()) * (plot.width - 1) / last,
                            y_of(rating));
    }
    dc.SetPen(wxPen(colours.accent, FromDIP(2)));
    dc.DrawLines(last + 1, points.data());
    dc.SetBrush(wxBrush(colours.accent));
    dc.DrawCircle(points.back(), dot - 1);
}

} // namespace cinque::gui
