#include "app/gui/coach/threat_marks.hpp"

#include "core/coach/threat_words.hpp"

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
    for (const Threat& threat : find_threats(position.board()).lines) {
        scene.outlines.push_back({threat.stones.front(), threat.stones.back(), ink_of(threat.stone),
                                  threat.kind == ThreatKind::open_three});
    }
    const ThreatNote note = urgent_threat(position);
    for (const Point point : note.points) {
        if (note.fork) {
            scene.marks.push_back({point, shape_of(*note.fork), ink_of(note.stone)});
        }
        // The dot tells the other side's fork from one's own without relying on colour.
        if (!note.fork || note.stone != position.to_move()) {
            scene.marks.push_back({point, Shape::dot, ink_of(note.stone)});
        }
    }
}

} // namespace cinque::gui
