// Finds forced wins made of threats, and proves them against every defence.
#pragma once

#include <cinque/tactics/forcing_moves.hpp>
#include <cinque/tactics/solution.hpp>
#include <cinque/tactics/threat_board.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace cinque {

// Remembers what it has proven, so related positions cost less. The same calls in the same order
// give the same answers. One thread at a time.
class Solver {
public:
    // Each slot takes 16 bytes.
    explicit Solver(std::size_t table_slots = std::size_t{1} << 16U)
        : failures_(std::bit_ceil(table_slots)) {}

    // Whether `attacker`, who is to move, can force a win. Leaves the board as it was.
    Solution solve(ThreatBoard& board, Stone attacker, const SolveLimits& limits = {}) {
        Search search{board, attacker, limits, Forcing::fours};
        // Fours are cheap to search to any depth, and their win caps the search with threes.
        Outcome best = attack(search, limits.moves);
        if (limits.shorten) {
            best = shorten(search, best);
        }
        if (limits.forcing == Forcing::fours_and_threes && (limits.shorten || !best.wins())) {
            search.forcing = Forcing::fours_and_threes;
            const Outcome by_threes = deepen(search, best.wins() ? best.moves - 1 : limits.moves);
            if (by_threes.wins()) {
                best = by_threes;
            } else {
                search.forcing = Forcing::fours;
            }
        }
        if (!best.wins()) {
            return {.verdict = search.stopped ? Verdict::unknown : Verdict::none,
                    .nodes = search.nodes};
        }
        Solution solution{.verdict = Verdict::win, .moves = best.moves};
        follow(search, best, solution.line);
        solution.shortest = limits.shorten && !search.stopped;
        solution.nodes = search.nodes;
        return solution;
    }

private:
    struct Search {
        ThreatBoard& board;
        Stone attacker;
        const SolveLimits& limits;
        Forcing forcing;
        std::int64_t nodes = 0;
        bool stopped = false;

        [[nodiscard]] Stone defender() const { return opponent(attacker); }
        [[nodiscard]] std::uint64_t key() const {
            return board.hash() ^ scramble(2 * static_cast<std::uint64_t>(attacker) +
                                           static_cast<std::uint64_t>(forcing));
        }
        bool take_node() {
            constexpr int nodes_between_polls = 256;
            stopped =
                stopped || nodes >= limits.nodes ||
                (nodes % nodes_between_polls == 0 && limits.should_stop && limits.should_stop());
            nodes += stopped ? 0 : 1;
            return !stopped;
        }
    };

    struct Outcome {
        int moves = 0;          // Of a win; 0 for a failure.
        Point first{};          // Of a win.
        bool cut_short = false; // Of a failure: more moves might win.

        [[nodiscard]] bool wins() const { return moves > 0; }
    };
    static Outcome out_of_moves() { return {.cut_short = true}; }

    struct Failure {
        std::uint64_t key = 0;
        int moves = 0; // There is no win this short.
    };

    Outcome deepen(Search& search, int longest) {
        Outcome outcome = out_of_moves();
        for (int moves = 1; moves <= longest && outcome.cut_short && !search.stopped; ++moves) {
            outcome = attack(search, moves);
        }
        return outcome;
    }

    Outcome shorten(Search& search, Outcome best) {
        while (best.moves > 1) {
            const Outcome shorter = attack(search, best.moves - 1);
            if (!shorter.wins()) {
                break;
            }
            best = shorter;
        }
        return best;
    }

    // The attacker is to move, and has `moves` moves in which to win.
    Outcome attack(Search& search, int moves) {
        const ThreatBoard& board = search.board;
        if (const PointSet fives = board.five_points(search.attacker); !fives.empty()) {
            return moves < 1 ? out_of_moves() : Outcome{1, fives.front()};
        }
        PointSet candidates = board.five_points(search.defender());
        if (candidates.size() > 1) {
            return {};
        }
        if (moves < 2) {
            return out_of_moves();
        }
        if (candidates.empty()) {
            if (const PointSet fours = board.unstoppable_four_points(search.attacker);
                !fours.empty()) {
                return {2, fours.front()};
            }
            if (moves < 3) {
                return out_of_moves();
            }
        }
        const std::uint64_t key = search.key();
        if (const auto known = wins_.find(key);
            known != wins_.end() && known->second.moves <= moves) {
            return known->second;
        }
        Failure& failure = failures_[static_cast<std::size_t>(key % failures_.size())];
        if (failure.key == key && failure.moves >= moves) {
            return {.cut_short = failure.moves < SolveLimits::any_length};
        }
        if (candidates.empty()) {
            candidates = attacking_points(board, search.attacker, search.forcing);
        }
        const Outcome outcome = try_each(search, candidates, moves);
        if (outcome.wins()) {
            wins_[key] = outcome;
        } else if (!search.stopped) {
            failure = {key, outcome.cut_short ? moves : SolveLimits::any_length};
        }
        return outcome;
    }

    Outcome try_each(Search& search, const PointSet& candidates, int moves) {
        Outcome failure;
        for (const Point point : strongest_first(search.board, candidates, search.attacker)) {
            if (!search.take_node()) {
                return out_of_moves();
            }
            const TrialMove trial(search.board, point, search.attacker);
            const Outcome rest = defend(search, moves - 1);
            if (rest.wins()) {
                return {rest.moves + 1, point};
            }
            failure.cut_short = failure.cut_short || rest.cut_short;
        }
        return failure;
    }

    // The defender is to move. The attacker wins only if every defence fails.
    Outcome defend(Search& search, int moves) {
        const auto replies = defences(search.board, search.attacker, search.forcing);
        if (!replies) {
            return {};
        }
        // What ignoring the threat costs.
        int longest = search.board.five_points(search.attacker).empty() ? 2 : 1;
        if (longest > moves) {
            return out_of_moves();
        }
        for (const Point reply : *replies) {
            const TrialMove trial(search.board, reply, search.defender());
            const Outcome outcome = attack(search, moves);
            if (!outcome.wins()) {
                return outcome;
            }
            longest = std::max(longest, outcome.moves);
        }
        return {longest};
    }

    // Appends a proven win to `line`, against the defence that lasts longest.
    void follow(Search& search, Outcome win, std::vector<Point>& line) {
        line.push_back(win.first);
        if (win.moves == 1) {
            return;
        }
        const TrialMove threat(search.board, win.first, search.attacker);
        std::vector<Point> replies = *defences(search.board, search.attacker, search.forcing);
        if (replies.empty()) {
            replies.push_back(token_defence(search.board, search.attacker));
        }
        Outcome longest;
        Point best_reply;
        for (const Point reply : replies) {
            const TrialMove trial(search.board, reply, search.defender());
            // Wins are never forgotten, so this costs no node.
            Outcome rest = attack(search, win.moves - 1);
            if (search.limits.shorten) {
                rest = shorten(search, rest);
            }
            if (rest.moves > longest.moves) {
                longest = rest;
                best_reply = reply;
            }
        }
        line.push_back(best_reply);
        const TrialMove trial(search.board, best_reply, search.defender());
        follow(search, longest, line);
    }

    std::unordered_map<std::uint64_t, Outcome> wins_;
    std::vector<Failure> failures_;
};

} // namespace cinque
