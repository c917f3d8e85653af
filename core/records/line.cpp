// Record::line(): from a path through the tree to a game.
#include "core/records/main_line.hpp"
#include "core/records/record.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// From the root through `node` to a leaf.
std::vector<NodeId> path_through(const Record& record, NodeId node) {
    std::vector<NodeId> path;
    for (std::optional above = node; above; above = record.parent(*above)) {
        path.push_back(*above);
    }
    std::ranges::reverse(path);
    while (const std::optional<NodeId> below = record.first_child(path.back())) {
        path.push_back(*below);
    }
    return path;
}

// Follows a path node by node, and keeps the stretch that it is in.
class StretchWalk {
public:
    explicit StretchWalk(const Record& record)
        : record_(record), board_(record.header.size, record.header.rule), start_(board_) {}

    // Returns false if the node is not taken, because it is illegal or `may_restart` is false and
    // it would start another stretch.
    bool step(NodeId node, bool may_restart) {
        const Annotation& annotation = record_.annotation(node);
        const std::optional<Move> move = record_.move(node);
        const bool places = move && move->point != pass_point;
        if (places && !board_.is_free(move->point)) {
            line_.note =
                message("This line stops where the record plays {0} a second time.", move->point);
            return false;
        }
        const bool irregular = places ? move->stone != to_move_ : move || changes(annotation);
        if (irregular && !moves_.empty()) {
            if (!may_restart) {
                line_.later = node;
                return false;
            }
            restart(*record_.parent(node));
        }
        if (places) {
            play(node, *move);
        } else if (irregular || (moves_.empty() && annotation.changes_position())) {
            rearrange(node, move, annotation);
        }
        std::string& shown = line_.comments.back();
        shown += shown.empty() || annotation.comment.empty() ? "" : "\n\n";
        shown += annotation.comment;
        if (!annotation.comment.empty() || !annotation.properties.empty()) {
            line_.annotated.emplace_back(moves_.size(), node);
        }
        return true;
    }

    RecordLine finish() && {
        const Position start = start_position();
        line_.game = Game(start);
        std::size_t judged = 0;
        for (; judged < moves_.size() && !line_.game.is_over(); ++judged) {
            line_.game.play(moves_[judged].point);
        }
        const Header& header = record_.header;
        if (header.view_only || judged < moves_.size()) {
            line_.game = Game::unjudged(start);
            for (const Move& move : moves_) {
                line_.game.play(move.point);
            }
            line_.playable_cursors = header.view_only ? 0 : judged;
            line_.note = header.view_only
                             ? view_only_note(header)
                             : message("Play goes on after five in a row, so Cinque shows this "
                                       "line without judging it.");
        } else if (line_.note.empty() && (line_.earlier || line_.later)) {
            line_.note = message("This line has a pass, two moves by one side or stones set up in "
                                 "mid-game, so it is shown in parts.");
        }
        return std::move(line_);
    }

private:
    [[nodiscard]] bool changes(const Annotation& annotation) const {
        return !annotation.set_up.empty() ||
               (annotation.to_move != Stone::none && annotation.to_move != to_move_);
    }

    void restart(NodeId after) {
        line_ = {.nodes = {after}, .comments = {""}, .earlier = line_.nodes.back()};
        start_ = board_;
        moves_.clear();
    }

    void play(NodeId node, Move move) {
        board_.place(move.point, move.stone);
        order_.push_back(move.point);
        to_move_ = opponent(move.stone);
        moves_.push_back(move);
        line_.nodes.push_back(node);
        line_.comments.emplace_back();
    }

    void rearrange(NodeId node, std::optional<Move> pass, const Annotation& annotation) {
        for (const Move& stone : annotation.set_up) {
            set_up_stone(board_, stone);
            order_.push_back(stone.point);
        }
        if (pass || annotation.to_move != Stone::none) {
            to_move_ = pass ? opponent(pass->stone) : annotation.to_move;
        } else if (!line_.earlier) {
            to_move_ = side_with_fewer_stones();
        }
        start_ = board_;
        line_.nodes.front() = node;
    }

    [[nodiscard]] Stone side_with_fewer_stones() const {
        int black = 0;
        for (int y = 0; y < board_.size(); ++y) {
            for (int x = 0; x < board_.size(); ++x) {
                black += board_.at({x, y}) == Stone::black ? 1 : 0;
            }
        }
        return 2 * black > board_.stone_count() ? Stone::white : Stone::black;
    }

    [[nodiscard]] Position start_position() const {
        Position position(start_.size(), start_.rule());
        for (const Point point : order_) {
            if (start_.at(point) != Stone::none && position.board().is_free(point)) {
                position.set_up({point, start_.at(point)});
            }
        }
        position.set_to_move(moves_.empty() ? to_move_ : moves_.front().stone);
        return position;
    }

    const Record& record_;
    Board board_;
    Board start_;
    std::vector<Point> order_; // Every point that has been given a stone.
    Stone to_move_ = Stone::black;
    std::vector<Move> moves_;
    RecordLine line_{.nodes = {root_node}, .comments = {""}};
};

} // namespace

std::vector<NodeId> RecordLine::annotated_at_cursor() const {
    std::vector<NodeId> found;
    for (const auto& [cursor, node] : annotated) {
        if (cursor == game.cursor()) {
            found.push_back(node);
        }
    }
    return found;
}

RecordLine Record::line(NodeId node) const {
    StretchWalk walk(*this);
    bool reached = false;
    for (const NodeId next : path_through(*this, node)) {
        if (!walk.step(next, !reached)) {
            break;
        }
        reached = reached || next == node;
    }
    return std::move(walk).finish();
}

} // namespace cinque
