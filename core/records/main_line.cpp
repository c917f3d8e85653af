#include "core/records/main_line.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cinque {
namespace {

// Each side's stones as bits along every line. It rules a win out much sooner than the board does.
class StoneLines {
public:
    // Returns whether five stones of this side, or more, now stand in a row on one of its lines.
    bool add(Move stone) {
        const auto [x, y] = stone.point;
        Lines& own = lines_[stone.stone == Stone::black ? 0 : 1];
        return (add_to(own[0], y, x) | add_to(own[1], x, y) | add_to(own[2], x + y, x) |
                add_to(own[3], x - y + max_board_size, x)) != 0;
    }

private:
    static_assert(winning_length == 5 && max_board_size <= 32);
    using Parallels = std::array<std::uint32_t, std::size_t{2} * max_board_size>;
    using Lines = std::array<Parallels, directions.size()>;

    // Returns a bit for each five in the line.
    static std::uint32_t add_to(Parallels& parallels, int line, int place) {
        const std::uint32_t bits = parallels[static_cast<std::size_t>(line)] |= 1U << place;
        return bits & (bits >> 1U) & (bits >> 2U) & (bits >> 3U) & (bits >> 4U);
    }

    std::array<Lines, 2> lines_{};
};

} // namespace

void set_up_stone(Board& board, Move stone) {
    if (board.at(stone.point) != Stone::none) {
        board.remove(stone.point);
    }
    if (stone.stone != Stone::none) {
        board.place(stone.point, stone.stone);
    }
}

Replay replay_main_line(const Record& record, Rule rule) {
    Board board(record.header.size, rule);
    StoneLines lines; // It keeps stones that are taken off, so the board has the last word.
    Replay replay;
    for (std::optional node = root_node; node; node = record.first_child(*node)) {
        const std::optional<Move> move = record.move(*node);
        if (!move) {
            for (const Move& stone : record.annotation(*node).set_up) {
                set_up_stone(board, stone);
                if (stone.stone != Stone::none) {
                    lines.add(stone);
                }
            }
        } else if (move->point != pass_point) {
            if (!board.is_free(move->point)) {
                replay.repeated = node;
                break;
            }
            replay.goes_past_five = replay.result != Result::unfinished;
            board.place(move->point, move->stone);
            if (lines.add(*move) && !replay.goes_past_five &&
                board.wins(move->point, move->stone)) {
                replay.result = win_for(move->stone);
            }
        }
    }
    if (replay.goes_past_five || record.header.view_only) {
        replay.result = Result::unfinished;
    } else if (replay.result == Result::unfinished && board.is_full()) {
        replay.result = Result::draw;
    }
    return replay;
}

std::optional<NodeId> settle(Record& record) {
    Header& header = record.header;
    Replay replay = replay_main_line(record, header.rule);
    if (header.rule_assumed && replay.goes_past_five) {
        // Play that goes on past a line of six was played to exactly five.
        if (const Replay exact = replay_main_line(record, Rule::standard); !exact.goes_past_five) {
            header.rule = Rule::standard;
            replay = exact;
        }
    }
    if (header.stated_outcome == Outcome{replay.result}) {
        header.stated_outcome = {};
    }
    return replay.repeated;
}

bool is_on_main_line(const Record& record, NodeId node) {
    for (auto parent = record.parent(node); parent; node = *parent, parent = record.parent(node)) {
        if (record.first_child(*parent) != node) {
            return false;
        }
    }
    return true;
}

} // namespace cinque
