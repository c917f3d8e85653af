#include "core/study/explorer/position_walk.hpp"

#include "core/records/main_line.hpp"

#include <cstddef>
#include <vector>

namespace cinque {
namespace {

// A board with its key, whose changes can be taken back.
class KeyedBoard {
public:
    explicit KeyedBoard(int size) : board_(size), key_(size) {}

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const PositionKey& key() const { return key_; }
    [[nodiscard]] Stone side_with_fewer_stones() const {
        return black_lead_ > 0 ? Stone::white : Stone::black;
    }
    [[nodiscard]] std::size_t changes() const { return replaced_.size(); }

    // Stone::none clears the point.
    void put(Move stone) {
        replaced_.push_back({stone.point, board_.at(stone.point)});
        replace(stone);
    }

    void take_back_to(std::size_t count) {
        for (; replaced_.size() > count; replaced_.pop_back()) {
            replace(replaced_.back());
        }
    }

private:
    void replace(Move stone) {
        if (const Stone before = board_.at(stone.point); before != Stone::none) {
            key_.toggle({stone.point, before});
            black_lead_ -= before == Stone::black ? 1 : -1;
        }
        if (stone.stone != Stone::none) {
            key_.toggle(stone);
            black_lead_ += stone.stone == Stone::black ? 1 : -1;
        }
        set_up_stone(board_, stone);
    }

    Board board_;
    PositionKey key_;
    int black_lead_ = 0;
    std::vector<Move> replaced_;
};

class PositionWalk {
public:
    PositionWalk(const Record& record, const std::function<void(const VisitedPosition&)>& visit)
        : record_(record), visit_(visit), board_(record.header.size) {}

    void run() {
        while (!branches_.empty()) {
            const Branch branch = branches_.back();
            branches_.pop_back();
            board_.take_back_to(branch.changes);
            to_move_ = branch.to_move;
            follow_line(branch.node);
            is_main_line_ = false;
        }
    }

private:
    // A node that is still to be visited, with the state before it.
    struct Branch {
        NodeId node = root_node;
        std::size_t changes = 0;
        Stone to_move = Stone::none;
    };

    void follow_line(NodeId first) {
        NodeId last = record_.parent(first).value_or(root_node);
        for (std::optional node = first; node; node = record_.first_child(*node)) {
            if (const std::optional<NodeId> sibling = record_.next_sibling(*node)) {
                branches_.push_back({*sibling, board_.changes(), to_move_});
            }
            const std::optional<Move> move = record_.move(*node);
            if (!move) {
                set_up(record_.annotation(*node));
            } else if (move->point == pass_point) {
                to_move_ = opponent(move->stone);
            } else if (board_.board().is_free(move->point)) {
                report(last, move->stone, move->point);
                board_.put(*move);
                to_move_ = opponent(move->stone);
            } else {
                break;
            }
            last = *node;
        }
        report(last, to_move_ == Stone::none ? board_.side_with_fewer_stones() : to_move_, {});
    }

    void set_up(const Annotation& annotation) {
        for (const Move& stone : annotation.set_up) {
            board_.put(stone);
        }
        to_move_ = annotation.to_move == Stone::none ? to_move_ : annotation.to_move;
    }

    void report(NodeId node, Stone to_move, std::optional<Point> next) const {
        visit_({board_.key(), board_.board().stone_count(), to_move, node, next, is_main_line_});
    }

    const Record& record_;
    const std::function<void(const VisitedPosition&)>& visit_;
    KeyedBoard board_;
    Stone to_move_ = Stone::none; // Until a move or the record says who is.
    bool is_main_line_ = true;
    std::vector<Branch> branches_{Branch{}};
};

} // namespace

void walk_positions(const Record& record,
                    const std::function<void(const VisitedPosition&)>& visit) {
    PositionWalk(record, visit).run();
}

} // namespace cinque
