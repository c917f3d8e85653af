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
constexpr Rgb mistake_red = 0xE5342A;
constexpr Rgb praise_green = 0x22A355;
constexpr Rgb cursor_blue = 0x2F8CFF;
constexpr int dot_radius = 4;
constexpr int decisive_dot_radius = 6;

Rgb dot_colour(const Advice& advice) {
    if (advice.is_mistake()) {
        return mistake_red;
    }
    return advice.is_praise() ? praise_green : unknown_grey;
}

Rgb dot_colour(const ChoiceAdvice& choice) {
    if (choice.is_mistake()) {
        return mistake_red;
    }
    return choice.grade == ChoiceGrade::good ? praise_green : unknown_grey;
}

} // namespace

ChanceGraph::ChanceGraph(wxWindow* parent, std::function<void(std::size_t)> chosen)
    : chosen_(std::move(chosen)) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    set_accessible_name(*this, tr("Graph of the chances"));
    SetToolTip(tr("Each side's chance, move by move. A red dot marks a mistake, a green one a good "
                  "move, and a grey one a remark."));
    SetMinSize(FromDIP(wxSize(100, 48)));
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    for (const auto& kind : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_MOTION}) {
        Bind(kind, [this](wxMouseEvent& event) { on_mouse(event); });
    }
}

void ChanceGraph::show(const GameReview& review, std::size_t cursor, const Theme& theme,
                       std::optional<double> progress) {
    chances_.clear();
    for (const std::optional<Evaluation>& evaluation : review.evaluations()) {
        chances_.push_back(evaluation ? std::optional(evaluation->chance_of(Stone::black))
                                      : std::nullopt);
    }
    dots_.clear();
    for (const ChoiceAdvice& advice : review.choices()) {
        dots_.push_back({advice.made.after_stones, dot_colour(advice), dot_radius});
    }
    for (const Advice& advice : review.advice()) {
        dots_.push_back({advice.index, dot_colour(advice),
                         &advice == review.decisive() ? decisive_dot_radius : dot_radius});
    }
    progress_ = progress;
    cursor_ = cursor;
    theme_ = &theme;
    Refresh();
}

std::vector<std::size_t> ChanceGraph::dots() const {
    std::vector<std::size_t> cursors(dots_.size());
    std::ranges::transform(dots_, cursors.begin(), &Dot::cursor);
    return cursors;
}

int ChanceGraph::x_of(std::size_t cursor) const {
    const int moves = std::max(static_cast<int>(chances_.size()) - 1, 1);
    return area().x + static_cast<int>(cursor) * area().width / moves;
}

wxRect ChanceGraph::area() const {
    return GetClientRect().Deflate(FromDIP(decisive_dot_radius + 1));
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
    auto cursor = static_cast<std::size_t>(std::lround(std::clamp(share, 0.0, 1.0) * moves));
    // In a long game a dot is wider than a move.
    int nearest = event.Dragging() ? 0 : FromDIP(dot_radius + 1);
    for (const Dot& dot : dots_) {
        if (const int distance = std::abs(x_of(dot.cursor) - event.GetX()); distance < nearest) {
            nearest = distance;
            cursor = dot.cursor;
        }
    }
    chosen_(cursor);
}

void ChanceGraph::paint() {
    wxAutoBufferedPaintDC buffer(this);
    wxGCDC dc(buffer);
    show_parent_through(dc, *this);
    if (theme_ != nullptr) {
        draw_shares(dc);
        draw_names(dc);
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
        dc.SetBrush(colour_of(side));
        dc.DrawPolygon(static_cast<int>(share.size()), share.data());
    }
}

// Each on a patch of its side's colour, since the curve may run anywhere, and clear of the dots.
void ChanceGraph::draw_names(wxDC& dc) const {
    dc.SetFont(GetFont().Scaled(0.75F));
    dc.SetPen(*wxTRANSPARENT_PEN);
    for (const Stone side : {Stone::black, Stone::white}) {
        const wxString name = tr(message("{0}", side), theme_->on_paper);
        wxRect patch(area().GetTopLeft(), dc.GetTextExtent(name) + FromDIP(wxSize(6, 0)));
        patch.y = side == Stone::black ? y_of(0) - patch.height : y_of(1);
        while (std::ranges::any_of(dots_, [&](const Dot& dot) {
            const wxPoint centre(x_of(dot.cursor), y_of(chances_[dot.cursor].value_or(0)));
            return wxRect(centre, centre).Inflate(FromDIP(dot.radius)).Intersects(patch);
        })) {
            patch.x += FromDIP(dot_radius);
        }
        const wxColour colour = colour_of(side);
        dc.SetBrush(colour);
        dc.DrawRectangle(patch);
        dc.SetTextForeground(colour.GetLuminance() < 0.5 ? *wxWHITE : *wxBLACK);
        dc.DrawLabel(name, patch, wxALIGN_CENTRE);
    }
}

wxColour ChanceGraph::colour_of(Stone side) const {
    const wxColour colour = to_colour(theme_->colours_of(side).body);
    // Two inks are as dark as each other, so one of them is thinned.
    return theme_->on_paper && side == Stone::white ? colour.ChangeLightness(175) : colour;
}

void ChanceGraph::draw_marks(wxDC& dc) const {
    dc.SetPen(wxPen(to_colour(unknown_grey)));
    dc.DrawLine(area().x, y_of(0.5), area().GetRight(), y_of(0.5));
    dc.SetPen(wxPen(to_colour(cursor_blue), FromDIP(2)));
    dc.DrawLine(x_of(cursor_), 0, x_of(cursor_), GetClientSize().y);
    if (progress_) {
        const int y = GetClientSize().y - FromDIP(2);
        dc.DrawLine(area().x, y, area().x + static_cast<int>(*progress_ * area().width), y);
    }
    dc.SetPen(*wxWHITE_PEN);
    for (const Dot& dot : dots_) {
        dc.SetBrush(to_colour(dot.colour));
        dc.DrawCircle(x_of(dot.cursor), y_of(chances_[dot.cursor].value_or(0)),
                      FromDIP(dot.radius));
    }
}

} // namespace cinque::gui
