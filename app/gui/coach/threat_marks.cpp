#include "app/gui/coach/threat_marks.hpp"

#include <cinque/tactics/threats.hpp>

namespace cinque::gui {
namespace {

Shape shape_of(ForkKind kind) {
    if (kind == ForkKind::four_three) {
        return Shape::triangle;
    }
    return kind == ForkKind::double_four ? Shape::diamond : Shape::square;
}

} // namespace

void mark_threats(const Position& position, Scene& scene) {
    const auto ink_of = [&](Stone side) {
        return side == position.to_move() ? Ink::hint : Ink::danger;
    };
    const Threats threats = find_threats(position.board());
    for (const Threat& threat : threats.lines) {
        const bool is_three = threat.kind == ThreatKind::open_three;
        scene.outlines.push_back(
            {threat.stones.front(), threat.stones.back(), ink_of(threat.stone), is_three});
        for (const Point point : is_three ? std::vector<Point>() : threat.points) {
            scene.marks.push_back({point, Shape::dot, ink_of(threat.stone)});
        }
    }
    for (const Fork& fork : threats.forks) {
        scene.marks.push_back({fork.point, shape_of(fork.kind), ink_of(fork.stone)});
        if (fork.stone != position.to_move()) {
            scene.marks.push_back({fork.point, Shape::dot, Ink::danger});
        }
    }
}

} // namespace cinque::gui
