// Everything that is drawn on a board, as plain data.
#pragma once

#include "core/game/game.hpp"
#include "core/records/game_tree.hpp"
#include "core/records/markup.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cinque::gui {

struct SceneStone {
    Point point;
    Stone stone = Stone::none;
    int number = 0; // 0 for none.
    double opacity = 1;

    friend bool operator==(const SceneStone&, const SceneStone&) = default;
};

enum class Shape : std::uint8_t {
    ring,
    square,
    triangle,
    diamond,
    cross,
    dot,
    corners,
    label,
    badge,
    solid_badge
};
enum class Ink : std::uint8_t { hint, danger, text };

struct Mark {
    Point point;
    Shape shape = Shape::ring;
    Ink ink = Ink::hint;
    std::string label{}; // For a label or a badge.

    friend bool operator==(const Mark&, const Mark&) = default;
};

// An outline around a row of points.
struct Outline {
    Point from;
    Point to;
    Ink ink = Ink::danger;
    bool dashed = false;

    friend bool operator==(const Outline&, const Outline&) = default;
};

struct Scene {
    int size = default_board_size;
    bool coordinates = true;
    std::vector<SceneStone> stones{};
    std::optional<Point> last_move{};
    std::optional<Run> five{};
    double five_lit = 1; // How far along the five its light has run, from 0 to 1.
    std::vector<Outline> outlines{};
    std::vector<Mark> marks{};
    // The record's own. The painter makes room for it wherever a mark or a number shares its point.
    std::vector<Markup> markup{};
    MoveVerdict verdict = MoveVerdict::none; // On the last move.

    friend bool operator==(const Scene&, const Scene&) = default;
};

// The game at its cursor.
Scene scene_of(const Game& game, bool numbers = false);
// The same with the record's labels and marks, and its verdict on the last move.
Scene scene_of(const Record& record, const RecordLine& line, bool numbers = false);
void add_markup(Scene& scene, const Record& record, const RecordLine& line);

// Gives Cinque's letters to the variations that the record does not mark. Beside labels of the
// record's own they get dots instead.
void letter_variations(Scene& scene, const std::vector<Variation>& variations);

// The points that look different in two scenes, or nothing if more than points differ.
std::optional<std::vector<Point>> changed_points(const Scene& before, const Scene& after);

} // namespace cinque::gui
