#include "app/gui/picture/diagram.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace cinque::gui {
namespace {

// SGF's for marks, labels and verdicts.
constexpr std::array drawn_properties{"CR", "SQ", "TR", "MA", "LB", "TE", "BM", "IT", "DO"};

// The lines to show, in one direction, of stones from `low` to `high`.
std::pair<int, int> lines_around(int low, int high, int size) {
    // Fewer than seven would leave a caption no room.
    const int margin = std::max(1, (7 - (high - low)) / 2);
    // Cutting off the last line alone would hide how near the edge is, and save nothing.
    return {low - margin <= 1 ? 0 : low - margin,
            high + margin >= size - 2 ? size - 1 : high + margin};
}

} // namespace

Scene Diagram::scene_after(std::size_t moves) const {
    RecordLine shown = line;
    shown.game.go_to(moves);
    Scene drawn = scene_of(record, shown, style.numbers);
    drawn.coordinates = style.coordinates;
    const int unnumbered = static_cast<int>(first_move) - 1;
    for (SceneStone& stone : drawn.stones) {
        stone.number = stone.number <= unnumbered
                           ? 0
                           : stone.number - (style.numbers_from_one ? unnumbered : 0);
    }
    if (style.print) {
        drawn.five.reset(); // In grey its glow looks like a blur.
    }
    if (style.print && style.numbers && moves >= first_move && drawn.verdict == MoveVerdict::none) {
        drawn.last_move.reset(); // Its number tells it, and a ring makes a black stone look white.
    }
    return drawn;
}

std::vector<Scene> Diagram::frames() const {
    std::vector<Scene> scenes;
    for (std::size_t moves = std::min(first_move - 1, last_move); moves <= last_move; ++moves) {
        if (Scene frame = scene_after(moves); !frame.stones.empty() || moves == last_move) {
            scenes.push_back(std::move(frame));
        }
    }
    return scenes;
}

bool Diagram::shows_the_end() const {
    return record.line().nodes.back() == line.nodes.at(last_move);
}

Record Diagram::shown_record() const {
    RecordLine shown = line;
    shown.game.go_to(last_move);
    shown.game.forget_redo_moves();
    Record part(shown.game);
    part.header = record.header;
    if (!shows_the_end()) {
        part.header.stated_outcome = {};
    }
    const NodeId last = part.line().nodes.back();
    for (const char* const id : drawn_properties) {
        std::vector<std::string> values;
        for (const NodeId node : shown.annotated_at_cursor()) {
            for (const std::string& value : record.values(node, id)) {
                values.push_back(turned_value(record, id, value));
            }
        }
        part.set_values(last, id, std::move(values));
    }
    return part;
}

std::optional<BoardArea> area_of(const std::vector<Scene>& scenes) {
    std::vector<Point> points;
    for (const Scene& scene : scenes) {
        for (const SceneStone& stone : scene.stones) {
            points.push_back(stone.point);
        }
        for (const Markup& markup : scene.markup) {
            points.push_back(markup.point);
        }
    }
    if (points.empty()) {
        return std::nullopt;
    }
    const int size = scenes.front().size;
    const auto [leftmost, rightmost] = std::ranges::minmax(points, {}, &Point::x);
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &Point::y);
    const auto [left, right] = lines_around(leftmost.x, rightmost.x, size);
    const auto [bottom, top] = lines_around(lowest.y, highest.y, size);
    const BoardArea area{{left, bottom}, {right, top}};
    return area == BoardArea{{0, 0}, {size - 1, size - 1}} ? std::nullopt : std::optional(area);
}

} // namespace cinque::gui
