// Monte Carlo tree search: walk down by the best bound, add a node, play a quick game from it, and
// credit the result to every move on the way.
#pragma once

#include <cinque/random.hpp>
#include <cinque/request.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

struct Node {
    cinque::Point move;
    bool wins_at_once = false;
    int visits = 0;
    double wins = 0; // For the side that played `move`; a draw is a half.
    std::vector<Node> children{};
};

struct Style {
    double exploration = 0;
    std::size_t width = 0; // The most moves to consider in a position.

    [[nodiscard]] std::int64_t bytes_per_playout() const {
        return static_cast<std::int64_t>(width * sizeof(Node));
    }
};

// How much the stones around a free point could do with it.
inline int promise(const cinque::Board& board, cinque::Point point, cinque::Stone stone) {
    int sum = 0;
    for (const cinque::Point step : cinque::directions) {
        const cinque::Run run = board.run_through(point, step, stone);
        if (cinque::is_winning_length(run.length, board.rule())) {
            return 1'000'000;
        }
        const int open_ends =
            (board.is_free(run.first - step) ? 1 : 0) + (board.is_free(run.last() + step) ? 1 : 0);
        if (run.length > 1 && run.length < cinque::winning_length) {
            sum += open_ends * open_ends << (3 * run.length);
        }
    }
    return sum;
}

// At most `count` moves, the likeliest first; only one if it wins or must be played. Random games
// over the whole board would say almost nothing about five in a row.
inline std::vector<cinque::Point> likely_moves(const cinque::Position& position,
                                               std::size_t count) {
    const cinque::Board& board = position.board();
    const cinque::Stone me = position.to_move();
    cinque::PointMap<bool> is_seen;
    std::vector<std::pair<int, cinque::Point>> ranked;
    for (const cinque::Move& stone : position.stones()) {
        for (int around = 0; around < 9; ++around) {
            const cinque::Point point = stone.point + cinque::Point{around % 3 - 1, around / 3 - 1};
            if (board.is_free(point) && !std::exchange(is_seen[point], true)) {
                ranked.emplace_back(
                    3 * promise(board, point, me) + 2 * promise(board, point, opponent(me)), point);
            }
        }
    }
    if (position.stones().empty()) {
        return {board.centre()};
    }
    std::sort(ranked.rbegin(), ranked.rend());
    const bool is_forced = !ranked.empty() && ranked.front().first >= 1'000'000;
    std::vector<cinque::Point> moves(std::min(is_forced ? 1 : count, ranked.size()));
    for (std::size_t index = 0; index < moves.size(); ++index) {
        moves[index] = ranked[index].second;
    }
    return moves;
}

class Tree {
public:
    Tree(cinque::Position position, Style style, std::uint64_t seed)
        : position_(std::move(position)), style_(style), random_(seed) {
        expand(root_);
    }

    [[nodiscard]] bool has_choice() const { return root_.children.size() > 1; }
    [[nodiscard]] std::int64_t playouts() const { return root_.visits; }

    // One more playout.
    void grow() { visit(root_); }

    [[nodiscard]] std::vector<cinque::Report> best_lines(std::size_t count) const {
        std::vector<cinque::Report> reports;
        for (const Node* first : by_visits(root_)) {
            if (reports.size() == count) {
                break;
            }
            cinque::Report& report = reports.emplace_back();
            for (const Node* node = first; node != nullptr;) {
                report.line.push_back(node->move);
                node = node->children.empty() ? nullptr : by_visits(*node).front();
            }
            report.rank = static_cast<int>(reports.size());
            report.depth = static_cast<int>(report.line.size());
            report.nodes = playouts();
            report.proven = first->wins_at_once ? 1 : 0;
            if (first->visits > 0) {
                report.win_probability = first->wins / first->visits;
            }
        }
        return reports;
    }

private:
    static std::vector<const Node*> by_visits(const Node& parent) {
        std::vector<const Node*> children;
        children.reserve(parent.children.size());
        for (const Node& child : parent.children) {
            children.push_back(&child);
        }
        std::ranges::stable_sort(children, [](auto* a, auto* b) { return a->visits > b->visits; });
        return children;
    }

    void expand(Node& node) {
        const std::vector<cinque::Point> moves = likely_moves(position_, style_.width);
        node.children.reserve(moves.size());
        for (const cinque::Point move : moves) {
            node.children.push_back({move, position_.board().wins(move, position_.to_move())});
        }
    }

    // Returns the result for the side that moved into `node`.
    double visit(Node& node) {
        double result = 0.5;
        if (node.wins_at_once) {
            result = 1;
        } else if (node.visits == 0 && node.children.empty()) {
            result = 1 - play_out(12);
        } else if (!position_.board().is_full()) {
            if (node.children.empty()) {
                expand(node);
            }
            Node& child = most_promising_child(node);
            position_.play(child.move);
            result = 1 - visit(child);
            position_.take_back();
        }
        ++node.visits;
        node.wins += result;
        return result;
    }

    Node& most_promising_child(Node& parent) const {
        const double spread = style_.exploration * std::sqrt(std::log(parent.visits + 1));
        return *std::ranges::max_element(parent.children, {}, [&](const Node& child) {
            return child.visits == 0 ? HUGE_VAL
                                     : child.wins / child.visits + spread / std::sqrt(child.visits);
        });
    }

    // Returns the result for the side to move. A game that outlasts `moves_left` counts as drawn.
    double play_out(int moves_left) {
        if (moves_left == 0 || position_.board().is_full()) {
            return 0.5;
        }
        const std::vector<cinque::Point> moves = likely_moves(position_, 3);
        const cinque::Point move = random_.below(2) == 0 ? moves.front() : random_.pick(moves);
        if (position_.board().wins(move, position_.to_move())) {
            return 1;
        }
        position_.play(move);
        const double result = 1 - play_out(moves_left - 1);
        position_.take_back();
        return result;
    }

    cinque::Position position_;
    Style style_;
    cinque::Random random_;
    Node root_;
};
