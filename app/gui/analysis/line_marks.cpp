#include "app/gui/analysis/line_marks.hpp"

#include "app/gui/widgets/words.hpp"
#include "core/analysis/chance_words.hpp"

#include <algorithm>

namespace cinque::gui {
namespace {

constexpr double preview_opacity = 0.7;
constexpr std::size_t longest_preview = 15;

void preview_line(Scene& scene, std::span<const Point> line, Stone side) {
    // Two sets of numbers would be taken for one.
    for (SceneStone& stone : scene.stones) {
        stone.number = 0;
    }
    int number = 0;
    for (const Point point : line.first(std::min(line.size(), longest_preview))) {
        std::erase_if(scene.marks, [point](const Mark& mark) { return mark.point == point; });
        scene.stones.push_back({point, side, ++number, preview_opacity});
        side = opponent(side);
    }
}

} // namespace

void mark_lines(Scene& scene, std::span<const Report> lines, Stone side,
                std::optional<Point> pointed) {
    const auto chosen = std::find_if(lines.begin(), lines.end(), [pointed](const Report& report) {
        return report.line.front() == pointed;
    });
    if (chosen != lines.end()) {
        preview_line(scene, chosen->line, side);
        return;
    }
    for (const Report& report : lines) {
        scene.marks.push_back(
            {report.line.front(), &report == &lines.front() ? Shape::solid_badge : Shape::badge,
             report.proven < 0 ? Ink::danger : Ink::hint, from_wx(tr(badge_of(report)))});
    }
}

} // namespace cinque::gui
