#include "app/gui/shell/activity.hpp"

#include "core/play/status.hpp"

namespace cinque::gui {

View view_of(const Table& table, bool numbers) {
    View view{scene_of(table.game(), numbers), status_sentences(table)};
    if (const std::optional<Point> hint = table.hint()) {
        view.scene.marks.push_back({*hint, Shape::ring, Ink::hint});
    }
    return view;
}

} // namespace cinque::gui
