#include "core/records/move_list.hpp"

#include "core/game/notation.hpp"
#include "core/records/board_limits.hpp"
#include "core/records/encoding.hpp"
#include "core/records/main_line.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cinque {
namespace {

int board_size_at(int width, int height, const TextLines& place) {
    try {
        return checked_board_size(width, height);
    } catch (const Error& error) {
        place.fail(error.reason());
    }
}

// Most records are nothing but moves in turn, and need no replay.
std::optional<std::vector<Point>> plain_main_line(const Record& record) {
    std::vector<Point> points;
    for (std::optional node = root_node; node; node = record.first_child(*node)) {
        const std::optional<Move> move = record.move(*node);
        const Stone side = points.size() % 2 == 0 ? Stone::black : Stone::white;
        if (move && move->stone == side && move->point != pass_point) {
            points.push_back(move->point);
        } else if (move || record.annotation(*node).changes_position()) {
            return std::nullopt;
        }
    }
    return points;
}

} // namespace

MoveListReader::MoveListReader(int width, int height, const TextLines& place)
    : board_(board_size_at(width, height, place)) {}

void MoveListReader::play(Point point, std::string_view written, const TextLines& place) {
    if (!board_.contains(point)) {
        place.fail(off_the_board(excerpt(written), board_.size()));
    }
    if (!board_.is_free(point)) {
        place.fail(played_twice(point));
    }
    board_.place(point, Stone::black);
    points_.push_back(point);
}

void MoveListReader::play_from_top(int x, int y, int first, const TextLines& place) {
    const auto from_zero = [&](int count) {
        return std::clamp(count, -1, 2 * max_board_size) - first;
    };
    play(flip_rows({from_zero(x), from_zero(y)}, board_.size()), place.line(), place);
}

Record MoveListReader::finish(Header header) && {
    Record record;
    record.header = std::move(header);
    record.header.size = board_.size();
    record.reserve(points_.size() + 1);
    NodeId node = root_node;
    Stone side = Stone::black;
    for (const Point point : points_) {
        node = record.append(node, Move{point, std::exchange(side, opponent(side))});
    }
    settle(record);
    return record;
}

MoveList to_move_list(const Record& record) {
    if (std::optional<std::vector<Point>> points = plain_main_line(record)) {
        return {std::move(*points)};
    }
    const RecordLine line = record.line();
    const Position start = line.game.start();
    std::array<std::vector<Point>, 2> sides;
    for (const Move& stone : start.stones()) {
        sides[stone.stone == Stone::black ? 0 : 1].push_back(stone.point);
    }
    if (sides[0].size() != sides[1].size() + (start.to_move() == Stone::white ? 1 : 0)) {
        throw Error(message(
            "This game does not start from moves in turn with {0} first, so only SGF can hold it.",
            Stone::black));
    }
    MoveList list{.had_set_up = !start.stones().empty(), .cut_short = line.later.has_value()};
    for (std::size_t index = 0; index < start.stones().size(); ++index) {
        list.points.push_back(sides[index % 2][index / 2]);
    }
    list.points.insert(list.points.end(), line.game.moves().begin(), line.game.moves().end());
    return list;
}

} // namespace cinque
