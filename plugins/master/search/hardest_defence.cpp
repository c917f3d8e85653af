#include "plugins/master/search/hardest_defence.hpp"

#include "plugins/master/search/deepening.hpp"

#include <algorithm>
#include <vector>

namespace cinque::master {
namespace {

constexpr std::size_t most_defences = 10;
// Each round gives the winner four times the nodes. All together take under half a second.
constexpr std::int64_t first_trial_nodes = 100;
constexpr std::int64_t most_trial_nodes = 30'000;

struct Defence {
    Cell move = no_cell;
    Score winners_score = 0;
};

std::vector<Defence> likely_defences(const PatternBoard& board, Cell longest, Workspace& workspace,
                                     const Tuning& tuning) {
    const MoveHistory no_history(tuning);
    MovePicker& picker = workspace.plies[0].picker;
    workspace.evaluator.start_from(board, 0);
    picker.start(longest, 0);
    std::vector<Defence> defences;
    while (const auto move = picker.next(board, workspace.evaluator, no_history)) {
        defences.push_back({move->cell});
        if (defences.size() == most_defences) {
            break;
        }
    }
    return defences;
}

} // namespace

PrincipalVariation hardest_defence(const Position& position, const PrincipalVariation& longest,
                                   Workspace& workspace, const Tuning& tuning, Budget& budget) {
    HashTable table;
    const auto winners_score = [&](Cell move, std::int64_t nodes) {
        Position after = position;
        after.play(to_point(move));
        table.reset(2 * static_cast<std::size_t>(nodes) * HashTable::bytes_per_position);
        Budget trial({.nodes = nodes}, [&budget] { return budget.renew(0) == 0; });
        Meter meter(trial);
        const Score score =
            Deepening(after, {workspace, table, meter, tuning}, trial).run({}).score;
        budget.renew(trial.nodes());
        return score;
    };

    std::vector<Defence> defences =
        likely_defences(PatternBoard(position), longest.moves.front(), workspace, tuning);
    PrincipalVariation hardest = longest;
    for (std::int64_t nodes = first_trial_nodes; nodes <= most_trial_nodes && defences.size() > 1;
         nodes *= 4) {
        for (Defence& defence : defences) {
            defence.winners_score = winners_score(defence.move, nodes);
            if (budget.renew(0) == 0) {
                return hardest;
            }
        }
        const auto [move, score] = std::ranges::min(defences, {}, &Defence::winners_score);
        hardest =
            move == longest.moves.front()
                ? longest
                : PrincipalVariation{is_win(score) ? for_parent(score) : longest.score, {move}};
        std::erase_if(defences, [](Defence defence) { return is_win(defence.winners_score); });
    }
    return hardest;
}

} // namespace cinque::master
