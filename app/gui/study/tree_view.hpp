// A tree's moves as a diagram, with the current one in view.
#pragma once

#include "app/gui/board/theme.hpp"
#include "app/gui/study/lettering.hpp"
#include "app/gui/widgets/palette.hpp"
#include "core/study/tree_layout.hpp"

#include <wx/dc.h>
#include <wx/scrolwin.h>

#include <functional>
#include <optional>

namespace cinque::gui {

class TreeView final : public wxScrolledCanvas {
public:
    // The tree must outlive the view. `go_to` is given the node of a click, with either button.
    TreeView(wxWindow* parent, const GameTree& tree, std::function<void(NodeId)> go_to);

    // Call it after every change of the tree or of its current node.
    void refresh(const Theme& theme);

    // The middle of the node's cell, if it has one.
    [[nodiscard]] std::optional<wxPoint> on_screen(NodeId node) const;

private:
    // In the whole diagram, of which the window shows a part.
    [[nodiscard]] wxRect rect_of(int column, int row) const;
    [[nodiscard]] const TreeCell* cell_at(wxPoint position) const;
    void reveal_current();
    void on_motion(const wxMouseEvent& event);

    void paint();
    void draw_link(wxGraphicsContext& context, const TreeCell& cell) const;
    void draw_cell(wxGraphicsContext& context, const TreeCell& cell);
    void draw_signs(wxGraphicsContext& context, const TreeCell& cell);
    void draw_numbers(wxGraphicsContext& context, const wxRect& shown, const wxRect& damage);

    const GameTree& tree_;
    std::function<void(NodeId)> go_to_;
    const Theme* theme_ = nullptr;
    TreeLayout layout_;
    std::optional<NodeId> pointed_;
    Palette colours_; // Looked up once for each painting, not for each cell.
    Lettering lettering_;
};

} // namespace cinque::gui
