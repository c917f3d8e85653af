#include "app/gui/coach/chance_graph.hpp"

#include "app/gui/board/textures.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/dcbuffer.h>
#include <wx/dcgraph.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cinque::gui {
namespace {

// Each shows on both sides' colours.
constexpr Rgb unknown_grey = 0x8A8A8A;
constexpr Rgb drop_red = 0xE5342A;
constexpr Rgb cursor_blue = 0x2F8CFF;
constexpr int dot_radius = 4;

} // namespace

ChanceGraph::ChanceGraph(wxWindow* parent, std::function<void(std::size_t)> chosen)
    : chosen_(std::move(chosen)) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    set_accessible_name(*this, tr("Graph of the chances"));
    SetToolTip(tr("Each side's estimated chance, move by move. A red dot marks a large drop."));
    SetMinSize(FromDIP(wxSize(100, 56)));
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    for (const auto& kind : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_MOTION}) {
        Bind(kind, [this](wxMouseEvent& event) { on_mouse(event); });
    }
}

void ChanceGraph::show(const ChanceCurve& curve, std::size_t cursor, const Theme& theme) {
    chances_.clear();
    drops_.clear();
    for (const std::optional<Outlook>& outlook : curve.outlooks()) {
        if (curve.is_drop(chances_.size())) {
            drops_.push_back(chances_.size());
        }
        chances_.push_back(outlook ? std::optional(outlook->chance_of(Stone::black))
                                   : std::nullopt);
    }
    cursor_ = cursor;
    theme_ = &theme;
    Refresh();
}

int ChanceGraph::x_of(std::size_t cursor) const {
    const int moves = std::max(static_cast<int>(chances_.size()) - 1, 1);
    return area().x + static_cast<int>(cursor) * area().width / moves;
}

wxRect ChanceGraph::area() const {
    return GetClientRect().Deflate(FromDIP(dot_radius + 1));
}

int ChanceGraph::y_of(double chance) const {
    return area().y + static_cast<int>(std::lround((1 - chance) * area().height));
}

void ChanceGraph::on_mouse(const wxMouseEvent& event) const {
    if (!event.LeftIsDown() || chances_.empty()) {
        return;
    }
    const double share = static_cast<double>(event.GetX() - area().x) / std::max(area().width, 1);
    const auto moves = static_cast<double>(chances_.size() - 1);
    chosen_(static_cast<std::size_t>(std::lround(std::clamp(share, 0.0, 1.0) * moves)));
}

void ChanceGraph::paint() {
    wxAutoBufferedPaintDC buffer(this);
    wxGCDC dc(buffer);
    show_parent_through(dc, *this);
    if (theme_ != nullptr) {
        draw_shares(dc);
        draw_marks(dc);
    }
}

void ChanceGraph::draw_shares(wxDC& dc) const {
    dc.SetPen(wxPen(to_colour(unknown_grey)));
    dc.SetBrush(to_colour(unknown_grey));
    dc.DrawRectangle(area().Inflate(1));
    std::vector<wxPoint> curve;
    for (std::size_t cursor = 0; cursor < chances_.size(); ++cursor) {
        if (chances_[cursor]) {
            curve.emplace_back(x_of(cursor), y_of(*chances_[cursor]));
        }
    }
    if (curve.size() < 2) {
        return;
    }
    dc.SetPen(*wxTRANSPARENT_PEN);
    for (const Stone side : {Stone::black, Stone::white}) {
        const int edge = y_of(side == Stone::black ? 0 : 1);
        std::vector<wxPoint> share = curve;
        share.insert(share.end(), {{curve.back().x, edge}, {curve.front().x, edge}});
        const wxColour colour = to_colour(theme_->colours_of(side).body);
        // Two inks are as dark as each other, so one of them is thinned.
        dc.SetBrush(theme_->on_paper && side == Stone::white ? colour.ChangeLightness(175)
                                                             : colour);
        dc.DrawPolygon(static_cast<int>(share.size()), share.data());
    }
}

void ChanceGraph::draw_marks(wxDC& dc) const {
    dc.SetPen(wxPen(to_colour(unknown_grey)));
    dc.DrawLine(area().x, y_of(0.5), area().GetRight(), y_of(0.5));
    dc.SetPen(wxPen(to_colour(cursor_blue), FromDIP(2)));
    dc.DrawLine(x_of(cursor_), 0, x_of(cursor_), GetClientSize().y);
    dc.SetPen(*wxWHITE_PEN);
    dc.SetBrush(to_colour(drop_red));
    for (const std::size_t drop : drops_) {
        dc.DrawCircle(x_of(drop), y_of(chances_[drop].value_or(0)), FromDIP(dot_radius));
    }
}

} // namespace cinque::gui
