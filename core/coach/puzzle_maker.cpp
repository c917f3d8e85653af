#include "core/coach/puzzle_maker.hpp"

#include "core/coach/judge.hpp"
#include "core/players/ask.hpp"
#include "core/text/error.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace cinque {
namespace {

constexpr int easiest_grade = 2;
constexpr std::size_t most_puzzle_stones = 60;
// Well below what judges the user's moves, so that the judge always has the proof.
constexpr std::int64_t nodes_for_a_puzzle = 20'000;
constexpr std::uint64_t most_fruitless_games = 2'000;

// How many puzzles of each grade are still wanted.
using Wanted = std::map<int, std::size_t>;

// The hardest wanted puzzle of a game.
std::optional<Puzzle> find_puzzle(Game game, const Wanted& wanted) {
    std::optional<Puzzle> hardest;
    const std::size_t end = std::min(game.moves().size(), most_puzzle_stones);
    for (std::size_t cursor = 0; cursor < end; cursor += 2) {
        game.go_to(cursor);
        const Solution win =
            solve(game.position(), {.moves = wanted.rbegin()->first, .nodes = nodes_for_a_puzzle});
        if (!win.shortest || !wanted.contains(win.moves) ||
            (hardest && hardest->moves >= win.moves)) {
            continue;
        }
        // A forced block is nothing to find.
        if (!game.board().wins(win.line.front(), Stone::white)) {
            hardest = {game.position(), win.moves};
        }
    }
    return hardest;
}

} // namespace

Game play_from_random_opening(Player& black, Player& white, int size, Rule rule,
                              std::uint64_t seed) {
    Game game(size, rule);
    Random random(seed);
    const auto offset = [&random] { return static_cast<int>(random.below(7)) - 3; };
    while (game.cursor() < 3) {
        if (const Point point = game.board().centre() + Point{offset(), offset()};
            game.can_play(point)) {
            game.play(point);
        }
    }
    black.new_game();
    white.new_game();
    while (!game.is_over()) {
        const Reply reply =
            ask(game.to_move() == Stone::black ? black : white, {game.position(), {}, seed});
        if (const Fault* fault = reply.fault()) {
            throw Error(fault->reason);
        }
        game.play(reply.point());
    }
    return game;
}

std::vector<Puzzle> make_puzzles(Player& black, Player& white, const PuzzleOrder& order,
                                 const std::function<void(std::size_t)>& progress) {
    Wanted wanted;
    for (std::size_t index = 0; index < order.count; ++index) {
        ++wanted[easiest_grade + static_cast<int>(index) % (order.longest - easiest_grade + 1)];
    }
    std::vector<Puzzle> puzzles;
    std::set<std::string> ids;
    for (std::uint64_t number = 0, last_find = 0; !wanted.empty(); ++number) {
        if (number - last_find > most_fruitless_games) {
            throw Error(message("The games gave only {0} of {1} puzzles. Ask for shorter wins or "
                                "a larger board.",
                                puzzles.size(), order.count));
        }
        const Game game =
            play_from_random_opening(black, white, order.size, all_rules[number % 2 == 0 ? 0 : 1],
                                     derive_seed(order.seed, number));
        const std::optional<Puzzle> puzzle = find_puzzle(game, wanted);
        if (!puzzle || !ids.insert(puzzle_id(puzzle->position)).second) {
            continue;
        }
        last_find = number;
        puzzles.push_back(*puzzle);
        if (--wanted[puzzle->moves] == 0) {
            wanted.erase(puzzle->moves);
        }
        if (progress) {
            progress(puzzles.size());
        }
    }
    std::ranges::stable_sort(puzzles, {}, [](const Puzzle& puzzle) {
        return std::pair(puzzle.moves, puzzle.position.stones().size());
    });
    return puzzles;
}

} // namespace cinque
