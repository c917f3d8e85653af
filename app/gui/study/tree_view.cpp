#include "app/gui/study/tree_view.hpp"

#include "app/gui/board/textures.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/dcbuffer.h>
#include <wx/dcgraph.h>
#include <wx/graphics.h>

#include <algorithm>
#include <string>
#include <utility>

namespace cinque::gui {
namespace {

// In device-independent pixels. A cell is in the middle of its column and row.
constexpr int column_width = 48;
constexpr int row_height = 26;
constexpr int cell_width = 30;
constexpr int cell_height = 18;
constexpr int start_width = 20; // Of the first column, which has no move to name.
constexpr int numbers_height = 18;
constexpr int scroll_step = 8;
constexpr std::size_t longest_tooltip = 300;

wxPoint2DDouble middle_of(const wxRect& rect) {
    return {rect.x + rect.width / 2.0, rect.y + rect.height / 2.0};
}

// The least change of `start` that brings `from` to `to` into a view of this length.
int start_showing(int start, int length, int from, int to) {
    return std::min(from, std::max(start, to - length));
}

} // namespace

TreeView::TreeView(wxWindow* parent, const GameTree& tree, std::function<void(NodeId)> go_to)
    : tree_(tree), go_to_(std::move(go_to)) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, parent->GetSize(),
           wxHSCROLL | wxVSCROLL | wxFULL_REPAINT_ON_RESIZE);
    set_accessible_name(*this, tr("Tree of moves"));
    SetMinSize(FromDIP(wxSize(100, numbers_height + 2 * row_height)));
    SetScrollRate(FromDIP(scroll_step), FromDIP(scroll_step));
    EnableScrolling(false, false); // The moves' numbers stay at the top.
    DisableKeyboardScrolling();
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    for (const auto& press : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_RIGHT_DOWN}) {
        Bind(press, [this](wxMouseEvent& event) {
            event.Skip();
            SetFocus();
            if (const TreeCell* const cell = cell_at(event.GetPosition())) {
                go_to_(cell->node);
            }
        });
    }
    for (const auto& motion : {wxEVT_MOTION, wxEVT_LEAVE_WINDOW}) {
        Bind(motion, [this](wxMouseEvent& event) { on_motion(event); });
    }
    for (const auto& change : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
        Bind(change, [this](wxFocusEvent& event) {
            event.Skip();
            Refresh();
        });
    }
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        // Later, once the scroll bars know the new size.
        CallAfter([this] {
            Scroll(0, 0);
            reveal_current();
        });
    });
}

void TreeView::refresh(const Theme& theme) {
    theme_ = &theme;
    const TreeLayout before = std::exchange(layout_, lay_out_tree(tree_));
    if (before.cells != layout_.cells || before.current != layout_.current) {
        const wxRect last = rect_of(layout_.columns - 1, layout_.rows - 1);
        SetVirtualSize(last.GetRight() + FromDIP(column_width / 2),
                       last.GetBottom() + FromDIP(row_height / 2));
        reveal_current();
    }
    Refresh();
}

std::optional<wxPoint> TreeView::on_screen(NodeId node) const {
    const auto cell = std::ranges::find(layout_.cells, node, &TreeCell::node);
    if (cell == layout_.cells.end()) {
        return std::nullopt;
    }
    const wxRect rect = rect_of(cell->column, cell->row);
    return ClientToScreen(CalcScrolledPosition(rect.GetTopLeft() + rect.GetSize() / 2));
}

wxRect TreeView::rect_of(int column, int row) const {
    const int y =
        FromDIP(numbers_height + (row_height - cell_height) / 2) + row * FromDIP(row_height);
    const int right = FromDIP(start_width) + column * FromDIP(column_width);
    const int width = FromDIP(column == 0 ? cell_height * 2 / 3 : cell_width);
    return {right - width, y, width, FromDIP(cell_height)};
}

const TreeCell* TreeView::cell_at(wxPoint position) const {
    if (position.y < FromDIP(numbers_height)) {
        return nullptr;
    }
    const wxSize slack = FromDIP(wxSize(column_width - cell_width, row_height - cell_height)) / 2;
    const wxPoint place = CalcUnscrolledPosition(position);
    const auto found = std::ranges::find_if(layout_.cells, [&](const TreeCell& cell) {
        return rect_of(cell.column, cell.row).Inflate(slack).Contains(place);
    });
    return found == layout_.cells.end() ? nullptr : &*found;
}

// With the moves that can follow it, as far as there is room.
void TreeView::reveal_current() {
    if (layout_.cells.empty()) {
        return;
    }
    const TreeCell& cell = layout_.cells[layout_.current];
    const wxRect first = rect_of(cell.column - 1, cell.row - 1);
    const wxRect last = rect_of(cell.column + 2, cell.row + 2);
    const wxRect own = rect_of(cell.column, cell.row).Inflate(FromDIP(scroll_step));
    const wxSize room = GetClientSize();
    const int hidden = FromDIP(numbers_height);
    wxPoint start = CalcUnscrolledPosition({0, 0});
    for (const wxRect& wanted : {first.Union(last), own}) {
        start.x = start_showing(start.x, room.x, wanted.x, wanted.GetRight());
        start.y = start_showing(start.y, room.y, wanted.y - hidden, wanted.GetBottom());
    }
    const int step = FromDIP(scroll_step);
    Scroll(std::max(0, start.x / step), std::max(0, start.y / step));
}

void TreeView::on_motion(const wxMouseEvent& event) {
    const TreeCell* const cell = event.Leaving() ? nullptr : cell_at(event.GetPosition());
    const std::optional<NodeId> node = cell != nullptr ? std::optional(cell->node) : std::nullopt;
    if (std::exchange(pointed_, node) == node) {
        return;
    }
    const wxString comment = node ? to_wx(tree_.record().comment(*node)) : wxString();
    if (comment.empty()) {
        UnsetToolTip();
    } else {
        SetToolTip(comment.Left(longest_tooltip) +
                   (comment.length() > longest_tooltip ? to_wx("…") : wxString()));
    }
    Refresh();
}

void TreeView::paint() {
    wxAutoBufferedPaintDC buffer(this);
    wxGCDC dc(buffer);
    colours_ = palette();
    dc.SetBackground(mix(colours_.card, colours_.text, is_dark_appearance() ? 0.08 : 0.025));
    dc.Clear();
    wxGraphicsContext& context = *dc.GetGraphicsContext();
    const wxRect shown(CalcUnscrolledPosition({0, 0}), GetClientSize());
    // A scroll bar that fades in or out over the tree has its strip painted in every frame.
    wxRect damage = GetUpdateRegion().GetBox();
    damage.Offset(shown.GetTopLeft());
    context.DisableOffset();
    lettering_.follow(*this);
    context.Translate(-shown.x, -shown.y);
    const auto is_in_view = [&](const TreeCell& cell) {
        return rect_of(cell.column - 1, cell.parent_row)
            .Union(rect_of(cell.column, cell.row))
            .Inflate(FromDIP(column_width - cell_width))
            .Intersects(damage);
    };
    // Backwards, so that the current line is on top.
    for (auto cell = layout_.cells.rbegin(); cell != layout_.cells.rend(); ++cell) {
        if (cell->column > 0 && is_in_view(*cell)) {
            draw_link(context, *cell);
        }
    }
    for (const TreeCell& cell : layout_.cells) {
        if (rect_of(cell.column, cell.row).Inflate(FromDIP(scroll_step)).Intersects(damage)) {
            draw_cell(context, cell);
            draw_signs(context, cell);
        }
    }
    draw_numbers(context, shown, damage);
}

void TreeView::draw_link(wxGraphicsContext& context, const TreeCell& cell) const {
    const wxRect parent = rect_of(cell.column - 1, cell.parent_row);
    const wxRect own = rect_of(cell.column, cell.row);
    const wxPoint2DDouble from(parent.GetRight(), middle_of(parent).m_y);
    const wxPoint2DDouble to(own.x + 1, middle_of(own).m_y);
    // Nearer to the moves that it leads to, so that it is not taken for their neighbours' link.
    const double between = to.m_x - FromDIP(8);
    const double bend = std::min(to.m_x - between, (to.m_y - from.m_y) / 2);
    wxGraphicsPath path = context.CreatePath();
    path.MoveToPoint(from);
    if (cell.row != cell.parent_row && !cell.is_sloping) {
        path.AddLineToPoint(between - bend, from.m_y);
        path.AddQuadCurveToPoint(between, from.m_y, between, from.m_y + bend);
        path.AddLineToPoint(between, to.m_y - bend);
        path.AddQuadCurveToPoint(between, to.m_y, to.m_x, to.m_y);
    } else {
        path.AddLineToPoint(to);
    }
    const Palette& colours = colours_;
    context.SetPen(context.CreatePen(
        wxGraphicsPenInfo(cell.is_on_line ? colours.accent : mix(colours.card, colours.text, 0.5),
                          FromDIP(2) * (cell.is_on_line ? 1 : 0.6))));
    context.StrokePath(path);
}

void TreeView::draw_cell(wxGraphicsContext& context, const TreeCell& cell) {
    const Palette& colours = colours_;
    const std::optional<cinque::Move> move = tree_.record().move(cell.node);
    wxRect rect = rect_of(cell.column, cell.row);
    if (cell.column == 0) {
        rect.Deflate(0, (rect.height - rect.width) / 2);
    }
    const auto fill_round = [&context](const wxRect& place) {
        context.DrawRoundedRectangle(place.x, place.y, place.width, place.height,
                                     place.height / 2.0);
    };
    const bool is_current = &cell == &layout_.cells[layout_.current];
    if (is_current || cell.node == pointed_) {
        context.SetPen(*wxTRANSPARENT_PEN);
        context.SetBrush(mix(colours.card, colours.accent, is_current ? 1 : 0.4));
        fill_round(wxRect(rect).Inflate(FromDIP(is_current && HasFocus() ? 4 : 3)));
    }
    wxColour body = colours.card;
    wxColour ink = colours.text;
    if (move && theme_->on_paper) {
        body = to_colour(theme_->colours_of(move->stone).body);
        ink = *wxWHITE;
    } else if (move) {
        const bool is_black = move->stone == Stone::black;
        body = is_black ? wxColour(0x1C, 0x1D, 0x21) : wxColour(0xFF, 0xFE, 0xFA);
        ink = is_black ? *wxWHITE : *wxBLACK;
    }
    // The lines that are not on the board step back.
    body = cell.is_on_line ? body : mix(body, wxColour(0xA0, 0xA0, 0xA0), 0.25);
    context.SetPen(context.CreatePen(
        wxGraphicsPenInfo(is_current ? colours.card : mix(colours.card, colours.text, 0.5), 1)));
    context.SetBrush(body);
    fill_round(rect);
    if (cell.column > 0) {
        // A dash is a pass, and the other sign is for stones that are set up or taken off.
        const std::string text = !move                       ? "±"
                                 : move->point == pass_point ? "–"
                                                             : to_string(move->point);
        lettering_.draw(context, text, middle_of(rect), {0.82F, ink});
    }
}

// At the corners on its right: the verdict above, and below that more moves follow. A dot at the
// upper left is for a comment.
void TreeView::draw_signs(wxGraphicsContext& context, const TreeCell& cell) {
    const Palette& colours = colours_;
    const wxRect rect = rect_of(cell.column, cell.row);
    const auto draw_disc = [&](wxPoint centre, double radius, const wxColour& colour) {
        context.SetPen(context.CreatePen(wxGraphicsPenInfo(colours.card, 1)));
        context.SetBrush(colour);
        context.DrawEllipse(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
    };
    if (!tree_.record().comment(cell.node).empty()) {
        draw_disc(rect.GetTopLeft() + FromDIP(wxSize(2, 2)), FromDIP(4), colours.success);
    }
    if (cell.is_folded) {
        const wxPoint centre = rect.GetBottomRight() - FromDIP(wxSize(2, 0));
        const double arm = FromDIP(5) / 2.0;
        draw_disc(centre, FromDIP(5), mix(colours.card, colours.text, 0.55));
        context.SetPen(
            context.CreatePen(wxGraphicsPenInfo(colours.card, FromDIP(3) / 2.0).Cap(wxCAP_BUTT)));
        context.StrokeLine(centre.x - arm, centre.y, centre.x + arm, centre.y);
        context.StrokeLine(centre.x, centre.y - arm, centre.x, centre.y + arm);
    }
    if (const std::string sign(verdict_sign(verdict_on(tree_.record(), cell.node)));
        !sign.empty()) {
        const wxPoint centre = rect.GetTopRight() + FromDIP(wxSize(0, 2));
        draw_disc(centre, FromDIP(13) / 2.0, sign.front() == '!' ? colours.accent : colours.danger);
        lettering_.draw(context, sign, centre,
                        {sign.size() == 1 ? 0.72F : 0.6F, colours.on_accent, true});
    }
}

void TreeView::draw_numbers(wxGraphicsContext& context, const wxRect& shown, const wxRect& damage) {
    const Palette& colours = colours_;
    const int height = FromDIP(numbers_height);
    context.SetPen(*wxTRANSPARENT_PEN);
    context.SetBrush(mix(colours.card, colours.text, is_dark_appearance() ? 0.02 : 0.07));
    context.DrawRectangle(shown.x, shown.y, shown.width, height);
    int number = 0;
    for (int column = 1; column < layout_.columns; ++column) {
        const auto index = static_cast<std::size_t>(column);
        const bool is_on_line = index < layout_.cells.size() && layout_.cells[index].is_on_line;
        if (is_on_line && !tree_.record().move(layout_.cells[index].node)) {
            continue;
        }
        ++number;
        const wxRect cell = rect_of(column, 0);
        if (const wxRect place(cell.x, shown.y, cell.width, height); place.Intersects(damage)) {
            const bool is_current = index == layout_.current;
            lettering_.draw(context, std::to_string(number), middle_of(place),
                            {0.75F, is_current ? colours.accent : colours.muted_text, is_current});
        }
    }
}

} // namespace cinque::gui
