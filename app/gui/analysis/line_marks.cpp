#include "app/gui/analysis/line_marks.hpp"

#include "app/gui/widgets/words.hpp"
#include "core/analysis/chance_words.hpp"

#include <vector>

namespace cinque::gui {
namespace {

constexpr double preview_opacity = 0.7;
// While more points than these wait, the board would be all dots.
constexpr std::size_t most_unchecked_marks = 30;

} // namespace

void preview_line(Scene& scene, std::span<const Point> line, Stone side) {
    // Two sets of numbers would be taken for one.
    for (SceneStone& stone : scene.stones) {
        stone.number = 0;
    }
    int number = 0;
    for (const Point point : line) {
        std::erase_if(scene.marks, [point](const Mark& mark) { return mark.point == point; });
        scene.stones.push_back({point, side, ++number, preview_opacity});
        side = opponent(side);
    }
}

void mark_lines(Scene& scene, std::span<const Report> lines) {
    for (const Report& report : lines) {
        scene.marks.push_back(
            {report.line.front(), &report == &lines.front() ? Shape::solid_badge : Shape::badge,
             report.proven < 0 ? Ink::danger : Ink::hint, from_wx(tr(badge_of(report)))});
    }
}

void mark_defences(Scene& scene, const DefenceMap& map) {
    for (const Candidate& move : map.holding) {
        scene.marks.push_back({move.move(),
                               &move == &map.holding.front() ? Shape::solid_badge : Shape::badge,
                               Ink::hint, from_wx(tr(badge_of(move.value)))});
    }
    for (const Candidate& move : map.losing) {
        if (move.value != map.usual_loss) {
            scene.marks.push_back(
                {move.move(), Shape::badge, Ink::danger, from_wx(tr(badge_of(move.value)))});
        }
    }
    if (map.unchecked.size() <= most_unchecked_marks) {
        for (const Point point : map.unchecked) {
            scene.marks.push_back({point, Shape::dot, Ink::text});
        }
    }
}

void mark_excluded(Scene& scene, std::span<const Point> points) {
    for (const Point point : points) {
        std::erase_if(scene.marks, [point](const Mark& mark) {
            return mark.point == point &&
                   (mark.shape == Shape::badge || mark.shape == Shape::solid_badge);
        });
        scene.marks.push_back({point, Shape::badge, Ink::text, "×"});
    }
}

} // namespace cinque::gui
