#include "app/gui/match/elo_plot.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/report/elo_axis.hpp"
#include "core/arena/report/findings.hpp"

#include <wx/dcbuffer.h>
#include <wx/dcgraph.h>
#include <wx/settings.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace cinque::gui {
namespace {

struct Axes : EloAxis {
    wxRect area;
    int games = 0;

    [[nodiscard]] int x(std::int64_t game) const {
        return area.x + static_cast<int>(game * area.width / games);
    }
    [[nodiscard]] int y(double elo) const {
        return area.y + static_cast<int>(std::lround((1 - share(elo)) * area.height));
    }
};

Axes axes_for(std::span<const EloPoint> points, wxRect area, int line_height) {
    return {axis_for(points, std::clamp(area.height / (2 * line_height), 2, 8)), area,
            static_cast<int>(std::max<std::int64_t>(points.back().games, 10))};
}

wxColour faded(const wxColour& colour, unsigned char alpha) {
    return {colour.Red(), colour.Green(), colour.Blue(), alpha};
}

void draw_axes(wxDC& dc, const Axes& axes, const wxColour& ink) {
    const int gap = dc.GetCharHeight() / 3;
    for (int elo = axes.lowest; elo <= axes.highest; elo += axes.step) {
        dc.SetPen(wxPen(faded(ink, elo == 0 ? 170 : 40)));
        dc.DrawLine(axes.area.x, axes.y(elo), axes.x(axes.games), axes.y(elo));
        const wxString label = to_wx(format_elo(elo));
        const wxSize extent = dc.GetTextExtent(label);
        dc.DrawText(label, axes.area.x - gap - extent.x, axes.y(elo) - extent.y / 2);
    }
    const int below = axes.y(axes.lowest) + gap;
    const wxString unit = tr("Games");
    dc.DrawText(unit, axes.area.x, below);
    const int step = round_step(axes.games / 5.0);
    for (int game = step; game <= axes.games; game += step) {
        const wxString label = to_wx(std::to_string(game));
        dc.DrawText(label, axes.x(game) - dc.GetTextExtent(label).x / 2, below);
    }
}

void draw_curve(wxDC& dc, const Axes& axes, std::span<const EloPoint> points,
                const wxColour& colour, int line_width) {
    std::vector<wxPoint> band;
    std::vector<wxPoint> line;
    for (const auto& [games, estimate] : points) {
        band.emplace_back(axes.x(games), axes.y(estimate.high.value_or(axes.highest)));
        line.emplace_back(axes.x(games), axes.y(plotted_elo(estimate)));
    }
    std::for_each(points.rbegin(), points.rend(), [&](const auto& point) {
        band.emplace_back(axes.x(point.games), axes.y(point.estimate.low.value_or(axes.lowest)));
    });
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(wxBrush(faded(colour, 60)));
    dc.DrawPolygon(static_cast<int>(band.size()), band.data());
    dc.SetPen(wxPen(colour, line_width));
    dc.SetBrush(wxBrush(colour));
    if (line.size() > 1) {
        dc.DrawLines(static_cast<int>(line.size()), line.data());
    }
    dc.DrawCircle(line.back(), 2 * line_width);
}

} // namespace

EloPlot::EloPlot(wxWindow* parent) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    set_accessible_name(*this, tr("Plot of the Elo difference"));
    SetMinSize(FromDIP(wxSize(200, 90)));
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
}

void EloPlot::show(std::vector<EloPoint> points, std::string first, std::string second) {
    first_ = std::move(first);
    second_ = std::move(second);
    points_ = std::move(points);
    Refresh();
}

void EloPlot::paint() {
    wxAutoBufferedPaintDC buffer(this);
    wxGCDC dc(buffer);
    const wxColour ink = wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT);
    dc.SetBackground(wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOX));
    dc.Clear();
    dc.SetFont(GetFont());
    dc.SetTextForeground(ink);
    if (points_.empty()) {
        dc.DrawLabel(tr("The plot begins after two games."), GetClientRect(), wxALIGN_CENTRE);
        return;
    }
    const int line_height = GetCharHeight();
    const int left = GetTextExtent("+0000").x + line_height / 2;
    const wxRect area(left, line_height, GetClientSize().x - left - 2 * line_height,
                      GetClientSize().y - line_height * 11 / 4);
    const Axes axes = axes_for(points_, area, line_height);
    draw_axes(dc, axes, ink);
    draw_curve(dc, axes, points_, palette().accent, FromDIP(2));
    const wxRect inside = wxRect(area).Deflate(FromDIP(6));
    dc.DrawLabel(to_wx("↑ ") + tr("{0} is stronger", first_), inside, wxALIGN_TOP);
    dc.DrawLabel(to_wx("↓ ") + tr("{0} is stronger", second_), inside, wxALIGN_BOTTOM);
}

} // namespace cinque::gui
