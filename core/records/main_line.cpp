#include "core/records/main_line.hpp"

namespace cinque {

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
    Replay replay;
    for (std::optional node = root_node; node; node = record.first_child(*node)) {
        const std::optional<Move> move = record.move(*node);
        if (!move) {
            for (const Move& stone : record.annotation(*node).set_up) {
                set_up_stone(board, stone);
            }
        } else if (move->point != pass_point) {
            if (!board.is_free(move->point)) {
                replay.repeated = node;
                break;
            }
            replay.goes_past_five = replay.result != Result::unfinished;
            board.place(move->point, move->stone);
            if (!replay.goes_past_five && board.wins(move->point, move->stone)) {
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

} // namespace cinque
