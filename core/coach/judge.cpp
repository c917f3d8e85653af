#include "core/coach/judge.hpp"

#include <cinque/tactics/solver.hpp>

#include <algorithm>
#include <limits>
#include <unordered_map>
#include <utility>
#include <vector>

namespace cinque {

class ThreatJudge::Searches {
public:
    explicit Searches(const Effort& effort) : effort_(effort) {}

    void begin_question() {
        const std::int64_t most = std::numeric_limits<std::int64_t>::max() / effort_.searches;
        nodes_left_ = std::min(effort_.nodes, most) * effort_.searches;
        lost_.clear();
    }

    Solution win(ThreatBoard& board, Stone attacker, bool shorten) {
        Solution direct = search(board, attacker, shorten);
        const Stone defender = opponent(attacker);
        const PointSet fives = board.five_points(defender);
        if (direct.verdict == Verdict::win || fives.size() != 1) {
            return direct;
        }
        // The solver gives up when its forced block is no threat, yet the defender may still be
        // left without a move that holds.
        const TrialMove block(board, fives.front(), attacker);
        if (const Verdict unopposed = search(board, attacker, false).verdict;
            unopposed != Verdict::win) {
            return {.verdict = unopposed};
        }
        const Defence answer = defence(board, defender);
        if (answer.safety != Safety::lost) {
            return {.verdict = answer.safety == Safety::holds ? Verdict::none : Verdict::unknown};
        }
        Solution late{.verdict = Verdict::win,
                      .moves = answer.win.moves + 1,
                      .line = {fives.front(), answer.move}};
        late.line.insert(late.line.end(), answer.win.line.begin(), answer.win.line.end());
        return late;
    }

    Defence defence(ThreatBoard& board, Stone defender) {
        if (const PointSet fives = board.five_points(defender); !fives.empty()) {
            return {Safety::holds, fives.front()};
        }
        // Fours can come in any order, and lead to the same positions.
        if (const auto known = lost_.find(board.hash()); known != lost_.end()) {
            return known->second;
        }
        Defence answer = try_defences(board, defender);
        if (answer.safety == Safety::lost) {
            lost_[board.hash()] = answer;
        }
        return answer;
    }

private:
    [[nodiscard]] bool is_spent() const { return nodes_left_ <= 0 || effort_.is_stopped(); }

    Solution search(ThreatBoard& board, Stone attacker, bool shorten) {
        // Setting a search up has its cost too, so that no question runs on without end.
        constexpr std::int64_t nodes_for_setting_up = 10;
        Solution solution = solver_.solve(
            board, attacker, {.nodes = effort_.nodes, .shorten = shorten, .should_stop = [this] {
                                  return effort_.is_stopped();
                              }});
        nodes_left_ -= solution.nodes + std::min(nodes_for_setting_up, effort_.nodes / 100);
        return solution;
    }

    // Every move that might matter, the likeliest to hold first.
    std::vector<Point> candidates(ThreatBoard& board, Stone defender) {
        const Stone attacker = opponent(defender);
        if (const auto forced = defences(board, attacker, Forcing::fours_and_threes)) {
            return forced->empty() ? std::vector{token_defence(board, attacker)} : *forced;
        }
        PointSet in_the_way;
        for (const Point point : search(board, attacker, false).line) {
            in_the_way.insert(point);
        }
        PointSet free;
        for (const Point point : board.board().free_points()) {
            free.insert(point);
        }
        std::vector<Point> moves = strongest_first(board, free, defender);
        const PointSet fours = board.four_points(defender);
        std::ranges::stable_sort(moves, {}, [&](Point point) {
            return std::pair(!in_the_way.contains(point), fours.contains(point));
        });
        return moves;
    }

    Defence try_defences(ThreatBoard& board, Stone defender) {
        // An undecided move costs a whole search, so few are tried in hope of a proof.
        constexpr int most_undecided = 4;
        const Stone attacker = opponent(defender);
        const std::vector<Point> moves = candidates(board, defender);
        if (moves.empty()) {
            return {Safety::holds}; // The board is full.
        }
        Defence longest{Safety::lost, moves.front()};
        std::vector<Point> undecided;
        for (const Point move : moves) {
            if (is_spent() || undecided.size() == most_undecided) {
                longest.safety = Safety::may_be_lost;
                break;
            }
            const TrialMove trial(board, move, defender);
            Solution reply = win(board, attacker, false);
            if (reply.verdict == Verdict::none) {
                return {Safety::holds, move};
            }
            if (reply.verdict == Verdict::unknown) {
                // A question that ran dry in the middle says nothing in the move's favour.
                if (is_spent()) {
                    longest.safety = Safety::may_be_lost;
                } else {
                    undecided.push_back(move);
                }
            } else if (reply.moves > longest.win.moves) {
                keep_if_longer(longest, move, std::move(reply), search(board, attacker, true));
            }
        }
        return undecided.empty() ? longest : Defence{Safety::may_hold, undecided.front()};
    }

    static void keep_if_longer(Defence& longest, Point move, Solution win, Solution shortened) {
        Solution& best = shortened.verdict == Verdict::win ? shortened : win;
        if (best.moves > longest.win.moves) {
            longest.move = move;
            longest.win = std::move(best);
        }
    }

    Effort effort_;
    Solver solver_{std::size_t{1} << 17U};
    std::int64_t nodes_left_ = 0;
    std::unordered_map<std::uint64_t, Defence> lost_;
};

ThreatJudge::ThreatJudge(const Effort& effort) : searches_(std::make_unique<Searches>(effort)) {}

ThreatJudge::~ThreatJudge() = default;

Solution ThreatJudge::find_win(const Position& position) {
    ThreatBoard board(position.board());
    searches_->begin_question();
    return searches_->win(board, position.to_move(), true);
}

Defence ThreatJudge::find_defence(const Position& position) {
    ThreatBoard board(position.board());
    searches_->begin_question();
    return searches_->defence(board, position.to_move());
}

} // namespace cinque
