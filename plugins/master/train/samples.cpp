#include "plugins/master/train/samples.hpp"

#include "plugins/master/board/moves.hpp"
#include "plugins/master/search/forced_wins.hpp"

#include <algorithm>

namespace cinque::master {
namespace {

// The lambda of temporal-difference learning: how much of a position's target comes from the rest
// of the game, and not from its own search.
constexpr double hindsight = 0.65;

std::vector<double> targets_of(const LoggedGame& game) {
    std::vector<double> targets(game.moves.size());
    std::optional<double> later; // For the mover at `index`.
    for (std::size_t index = game.moves.size(); index-- > 0;) {
        const LoggedMove& move = game.moves[index];
        if (move.score) {
            const double own = win_probability(*move.score);
            const bool is_followed = later && move.played == move.best && !is_proven(*move.score);
            later = is_followed ? (1 - hindsight) * own + hindsight * *later : own;
        }
        if (later) {
            targets[index] = *later;
            later = 1 - *later;
        }
    }
    return targets;
}

} // namespace

void add_samples(const LoggedGame& game, std::vector<Sample>& samples) {
    const auto cells = std::make_shared<std::vector<Cell>>();
    const std::vector<double> targets = targets_of(game);
    PatternBoard board(Position(game.size, game.rule));
    for (const LoggedMove& move : game.moves) {
        if (move.score && pressure_on(board) != Pressure::four && !has_quick_win(board)) {
            Sample sample{.game = cells,
                          .stone_count = static_cast<std::uint16_t>(cells->size()),
                          .size = static_cast<std::uint8_t>(game.size),
                          .rule = game.rule,
                          .win_probability = static_cast<float>(targets[cells->size()])};
            const Cells moves = sensible_moves(board);
            if (!is_loss(*move.score) &&
                std::find(moves.begin(), moves.end(), to_cell(move.best)) != moves.end()) {
                sample.best = to_cell(move.best);
            }
            samples.push_back(std::move(sample));
        }
        cells->push_back(to_cell(move.played));
        board.play(cells->back());
    }
}

} // namespace cinque::master
