#include "core/puzzles/ladder.hpp"

#include "core/game/game.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/text/error.hpp"

#include <cstdint>
#include <string>

namespace cinque {
namespace {

Point move_of_level(Player& level, const Position& position) {
    constexpr std::int64_t nodes_for_master_8 = 120'000; // Many times those of Master 7.
    const Reply reply = ask(level, {position, {.nodes = nodes_for_master_8}});
    if (const Fault* fault = reply.fault()) {
        throw Error(fault->reason);
    }
    return reply.point();
}

bool level_solves_puzzle(Player& level, const Puzzle& puzzle, Judge& judge) {
    constexpr SearchEffort effort_for_another_way{.nodes = 10'000};
    constexpr double still_winning = 0.95; // The five at the end is the proof.
    level.new_game();
    Game game(puzzle.position);
    std::vector<Point> plan = puzzle.solution;
    // A level that takes twice as long has not seen the win.
    for (int moves = 0; moves <= 2 * puzzle.moves; ++moves) {
        const Point move = move_of_level(level, game.position());
        if (puzzle.is_defence() || (moves == 0 && move != plan.front())) {
            return move == plan.front();
        }
        if (game.board().wins(move, game.to_move())) {
            return true;
        }
        if (plan.size() < 2 || move != plan.front()) {
            const Candidate other =
                judge.evaluate_move(game.position(), move, effort_for_another_way);
            if (other.value.chance < still_winning || other.line.size() < 2) {
                return false;
            }
            plan = other.line;
        }
        game.play(plan[0]);
        game.play(plan[1]);
        plan.erase(plan.begin(), plan.begin() + 2);
    }
    return false;
}

} // namespace

PuzzleLadder::PuzzleLadder() {
    const Catalogue catalogue = Catalogue::shipped();
    for (const char* spec : {"easy", "medium", "hard"}) {
        levels_.push_back(make_player(catalogue.resolve(spec)));
    }
    for (int strength = 1; levels_.size() < ladder_levels; ++strength) {
        levels_.push_back(
            make_player(catalogue.resolve("master,strength=" + std::to_string(strength))));
    }
}

LevelSet PuzzleLadder::levels_that_solve(const Puzzle& puzzle, Judge& judge) {
    LevelSet solving;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        solving[level] = level_solves_puzzle(*levels_[level], puzzle, judge);
    }
    return solving;
}

} // namespace cinque
