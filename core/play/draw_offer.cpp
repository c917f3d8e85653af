#include "core/play/draw_offer.hpp"

#include <cinque/tactics/solver.hpp>

#include <algorithm>

namespace cinque {

DrawAnswer answer_draw_offer(const Game& game, Stone side, const std::optional<Report>& report) {
    constexpr int fewest_stones = 30;
    constexpr std::int64_t nodes = 5000; // Few, because the window waits.
    const Board& board = game.board();
    if (board.stone_count() < std::min(fewest_stones, board.size() * board.size() / 2)) {
        return DrawAnswer::too_early;
    }
    if (report && (report->proven != 0 || report->win_probability)) {
        const bool is_better =
            report->proven != 0 ? report->proven > 0 : report->win_probability > 0.5;
        return is_better ? DrawAnswer::hopes_to_win : DrawAnswer::accepted;
    }
    ThreatBoard threats(board);
    const Solution win = Solver().solve(threats, side, {.nodes = nodes, .shorten = false});
    return win.verdict == Verdict::win ? DrawAnswer::hopes_to_win : DrawAnswer::accepted;
}

} // namespace cinque
