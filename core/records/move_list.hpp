// What psq, rec, sav and move text have in common: a game is a list of points, Black first.
#pragma once

#include "core/records/record.hpp"
#include "core/records/text_lines.hpp"

#include <string_view>
#include <vector>

namespace cinque {

// Makes a record of points as they are read. Its errors name their line.
class MoveListReader {
public:
    MoveListReader(int width, int height, const TextLines& place);

    [[nodiscard]] int size() const { return board_.size(); }

    // `written` is the point as the file spells it.
    void play(Point point, std::string_view written, const TextLines& place);
    // For a line that holds one move, with rows from the top and counts from `first`.
    void play_from_top(int x, int y, int first, const TextLines& place);

    // The rule is assumed unless the header names one.
    Record finish(Header header = {.rule_assumed = true}) &&;

private:
    Board board_;
    std::vector<Point> points_;
};

struct MoveList {
    std::vector<Point> points;
    bool had_set_up = false; // The first points stand for set-up stones.
    bool cut_short = false;  // The record goes on in a way that moves in turn cannot.
};

// The main line. Throws an Error if moves in turn cannot reach its start.
MoveList to_move_list(const Record& record);

} // namespace cinque
