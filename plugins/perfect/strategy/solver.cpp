#include "plugins/perfect/strategy/solver.hpp"

namespace cinque::perfect {
namespace {

constexpr int longest_win = 20;
// A double threat, a winning four and the five.
constexpr int shortest_search = 3;

class ThreatSearch {
public:
    explicit ThreatSearch(int most_nodes) : most_nodes_(most_nodes) {}

    Solution run(const ThreatBoard& board) {
        for (int moves = shortest_search; moves <= longest_win && was_cut_short_; ++moves) {
            was_cut_short_ = false;
            if (const std::optional<Cell> move = attack(board, moves, std::nullopt)) {
                return {Win{*move, static_cast<std::uint8_t>(moves)}, nodes_};
            }
        }
        return {std::nullopt, nodes_};
    }

private:
    // Black's move that makes five within `moves`, if he has no plain win. A single threat has to
    // be near his `last` one.
    std::optional<Cell> attack(const ThreatBoard& board, int moves, std::optional<Cell> last) {
        const Cells& blocks = board.fives(Side::white);
        if (!blocks.empty()) {
            const bool wins = blocks.size() == 1 && wins_with(board, blocks.first(), moves, last);
            return wins ? std::optional(blocks.first()) : std::nullopt;
        }
        const Cells doubles = board.double_threats();
        Cells singles = (last ? board.threats_near(*last) : board.threats()) - doubles;
        if (moves <= shortest_search) {
            was_cut_short_ = was_cut_short_ || !singles.empty();
            singles = {};
        }
        if ((doubles | singles).empty()) {
            return std::nullopt;
        }
        const Cells fours = board.fours(Side::black);
        const Cells allowed = board.winning_fours(Side::white).empty() ? all_cells : fours;
        std::optional<Cell> tried;
        const auto wins = [&](Cell cell) {
            tried = cell;
            return wins_with(board, cell, moves, cell);
        };
        const bool has_won = (doubles & allowed).any_of(wins) ||
                             ((singles & allowed) - fours).any_of(wins) ||
                             (singles & fours).any_of(wins);
        return has_won ? tried : std::nullopt;
    }

    bool wins_with(const ThreatBoard& before, Cell move, int moves, std::optional<Cell> last) {
        if (nodes_ >= most_nodes_) {
            return false;
        }
        ++nodes_;
        const ThreatBoard board = before.after(Side::black, move);
        const Cells defences = board.defences();
        if (defences == all_cells) {
            return false;
        }
        const bool is_four = !board.fives(Side::black).empty();
        if (moves == shortest_search && !is_four && !defences.empty()) {
            was_cut_short_ = true;
            return false;
        }
        const auto holds = [&](Cell reply) {
            const ThreatBoard next = board.after(Side::white, reply);
            if (is_four && plain_win(next)) {
                return false;
            }
            if (moves == shortest_search) {
                was_cut_short_ = true;
                return true;
            }
            return !attack(next, moves - 1, last);
        };
        const Cells fours = board.fours(Side::white);
        return !(defences - fours).any_of(holds) && !(defences & fours).any_of(holds);
    }

    int most_nodes_;
    int nodes_ = 0;
    bool was_cut_short_ = true; // Some line ended for lack of moves, and not of threats.
};

} // namespace

std::optional<Win> plain_win(const ThreatBoard& board) {
    if (!board.fives(Side::black).empty()) {
        return Win{board.fives(Side::black).first(), 1};
    }
    if (!board.fives(Side::white).empty()) {
        return std::nullopt;
    }
    const Cells fours = board.winning_fours(Side::black);
    return fours.empty() ? std::nullopt : std::optional(Win{fours.first(), 2});
}

Solution solve(const ThreatBoard& board, int most_nodes) {
    if (const std::optional<Win> win = plain_win(board)) {
        return {win};
    }
    return ThreatSearch(most_nodes).run(board);
}

} // namespace cinque::perfect
