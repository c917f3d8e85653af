#include "app/gui/board/scene.hpp"

#include <algorithm>

namespace cinque::gui {
namespace {

// Scenes change at the end of their lists, so all that follows the common start counts as changed.
template <class Item>
void add_changes(const std::vector<Item>& before, const std::vector<Item>& after,
                 std::vector<Point>& points) {
    const auto [old_rest, new_rest] =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end());
    const auto add = [&points](const Item& item) { points.push_back(item.point); };
    std::for_each(old_rest, before.end(), add);
    std::for_each(new_rest, after.end(), add);
}

} // namespace

Scene scene_of(const Game& game, bool numbers) {
    Scene scene{
        .size = game.board().size(), .last_move = game.last_move(), .five = game.winning_run()};
    const std::vector<Move>& stones = game.position().stones();
    int number = static_cast<int>(game.cursor()) - static_cast<int>(stones.size());
    for (const auto& [point, stone] : stones) {
        ++number; // Set-up stones come first, and stay below 1.
        scene.stones.push_back({point, stone, numbers ? std::max(number, 0) : 0});
    }
    if (const std::optional<Run> overline = game.overline()) {
        scene.outlines.push_back({overline->first, overline->last(), Ink::text, true});
    }
    return scene;
}

Scene scene_of(const Record& record, const RecordLine& line, bool numbers) {
    Scene scene = scene_of(line.game, numbers);
    add_markup(scene, record, line);
    return scene;
}

void add_markup(Scene& scene, const Record& record, const RecordLine& line) {
    scene.markup = markup_at(record, line);
    if (line.game.can_undo()) {
        scene.verdict = verdict_on(record, line.nodes[line.game.cursor()]);
    }
}

void letter_variations(Scene& scene, const std::vector<Variation>& variations) {
    constexpr int letters = 26;
    const bool has_labels = std::ranges::count(scene.markup, MarkupKind::label, &Markup::kind) > 0;
    int count = 0;
    for (const Variation& variation : variations) {
        ++count;
        if (std::ranges::count(scene.markup, variation.point, &Markup::point) > 0) {
            continue;
        }
        const std::string letter = count <= letters
                                       ? std::string(1, static_cast<char>('A' + count - 1))
                                       : std::to_string(count);
        // Two sets of letters would be taken for one.
        scene.marks.push_back(has_labels ? Mark{variation.point, Shape::dot}
                                         : Mark{variation.point, Shape::label, Ink::hint, letter});
    }
}

std::optional<std::vector<Point>> changed_points(const Scene& before, const Scene& after) {
    if (before.size != after.size || before.coordinates != after.coordinates ||
        before.five != after.five || before.outlines != after.outlines) {
        return std::nullopt;
    }
    std::vector<Point> points;
    add_changes(before.stones, after.stones, points);
    add_changes(before.marks, after.marks, points);
    add_changes(before.markup, after.markup, points);
    if (after.five && before.five_lit != after.five_lit) {
        for (int step = 0; step < after.five->length; ++step) {
            points.push_back(after.five->first + after.five->direction * step);
        }
    }
    if (before.last_move != after.last_move || before.verdict != after.verdict) {
        for (const std::optional<Point>& last_move : {before.last_move, after.last_move}) {
            if (last_move) {
                points.push_back(*last_move);
            }
        }
    }
    return points;
}

} // namespace cinque::gui
