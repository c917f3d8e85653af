#include "plugins/perfect/strategy/choice.hpp"

namespace cinque::perfect {
namespace {

// Far more than the generator leaves to the solver, since the rest of a win can take more nodes to
// find than its start.
constexpr int solver_nodes = 200'000;

} // namespace

std::optional<Win> choose(const Book& book, const Stones& stones) {
    const auto [least, symmetry] = least_image(stones);
    const ThreatBoard board(least);
    std::optional<Win> win = plain_win(board);
    if (!win) {
        win = look_up(book, least);
    }
    if (!win) {
        win = solve(board, solver_nodes).win;
    }
    if (win) {
        win->move = turned_back(win->move, symmetry);
    }
    return win;
}

} // namespace cinque::perfect
