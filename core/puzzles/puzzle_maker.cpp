#include "core/puzzles/puzzle_maker.hpp"

#include "core/puzzles/ladder.hpp"
#include "core/puzzles/puzzle_finder.hpp"
#include "core/puzzles/self_play.hpp"
#include "core/text/error.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace cinque {
namespace {

constexpr std::size_t fewest_puzzle_stones = 8;
constexpr std::size_t most_puzzle_stones = 80;
// Puzzles from one game that are any closer show the same fight.
constexpr std::size_t moves_between_puzzles = 10;
// Counted since the last find.
constexpr std::uint64_t games_before_any_share = 500;
constexpr std::uint64_t games_before_giving_up = 2'000;

// How many more puzzles of each theme and length an order takes.
class Shares {
public:
    explicit Shares(const PuzzleOrder& order) : order_(order) {
        for (std::size_t index = 0; index < order.count; ++index) {
            ++share_[order.themes[index % order.themes.size()]];
        }
    }

    [[nodiscard]] std::size_t made() const { return made_; }
    [[nodiscard]] bool is_complete() const { return made_ >= order_.count; }

    [[nodiscard]] bool wants(PuzzleTheme theme, int moves) {
        // Otherwise most would be the shortest wins.
        constexpr std::size_t fewest_lengths = 4;
        const bool has_room =
            by_theme_[theme] < share_[theme] &&
            (moves == 0 || by_length_[{theme, moves}] * fewest_lengths < share_[theme]);
        return !is_complete() && is_ordered(theme) && moves <= order_.longest &&
               (has_room || takes_any_);
    }

    void add(const Puzzle& puzzle) {
        made_ += is_ordered(puzzle.theme) ? 1U : 0U;
        ++by_theme_[puzzle.theme];
        ++by_length_[{puzzle.theme, puzzle.moves}];
    }

    void take_any() { takes_any_ = true; }

private:
    [[nodiscard]] bool is_ordered(PuzzleTheme theme) const {
        return std::ranges::count(order_.themes, theme) > 0;
    }

    const PuzzleOrder& order_;
    std::map<PuzzleTheme, std::size_t> share_;
    std::map<PuzzleTheme, std::size_t> by_theme_;
    std::map<std::pair<PuzzleTheme, int>, std::size_t> by_length_;
    std::size_t made_ = 0;
    bool takes_any_ = false;
};

// The rules take turns, unless only the traps of one are wanted.
Rule rule_of_game(std::uint64_t number, const PuzzleOrder& order) {
    return order.themes == std::vector{PuzzleTheme::exactly_five}
               ? Rule::standard
               : all_rules[number % all_rules.size()];
}

// Even games last longer, and most puzzles come from crowded boards.
Game even_opening(Judge& judge, int size, Rule rule, std::uint64_t seed) {
    constexpr std::uint64_t most_tries = 8;
    constexpr double most_advantage = 0.2;
    for (std::uint64_t tries = 1;; ++tries) {
        Game game = random_opening(size, rule, derive_seed(seed, tries));
        const double chance = judge.evaluate(game.position(), {.nodes = 100}).value.chance;
        if (std::abs(chance - 0.5) <= most_advantage || tries == most_tries) {
            return game;
        }
    }
}

} // namespace

std::vector<Puzzle> make_puzzles(Player& black, Player& white, const PuzzleOrder& order,
                                 std::vector<Puzzle> puzzles, const PuzzlesSoFar& progress) {
    Judge judge;
    PuzzleLadder ladder;
    Shares shares(order);
    std::set<PuzzleId> ids;
    std::ranges::stable_sort(puzzles, {}, puzzle_rating);
    for (const Puzzle& puzzle : puzzles) {
        shares.add(puzzle);
        ids.insert(puzzle_id(puzzle.position));
    }
    // A run that goes on from an earlier one plays other games.
    const std::uint64_t seed = derive_seed(order.seed, puzzles.size());
    const PuzzleWanted is_wanted = [&](PuzzleTheme theme, int moves) {
        return shares.wants(theme, moves);
    };
    for (std::uint64_t number = 0, last_find = 0; !shares.is_complete(); ++number) {
        if (number - last_find > games_before_giving_up) {
            throw Error(message("The games gave only {0} of {1} puzzles. Ask for other themes, "
                                "longer wins or a larger board.",
                                shares.made(), order.count));
        }
        if (number - last_find > games_before_any_share) {
            shares.take_any();
        }
        const std::uint64_t game_seed = derive_seed(seed, number);
        Game game =
            play_out(even_opening(judge, order.size, rule_of_game(number, order), game_seed), black,
                     white, game_seed);
        const std::size_t end = std::min(game.moves().size(), most_puzzle_stones);
        for (std::size_t cursor = fewest_puzzle_stones; cursor < end; ++cursor) {
            game.go_to(cursor);
            std::optional<Puzzle> puzzle = find_puzzle(judge, game.position(), is_wanted);
            if (!puzzle || !ids.insert(puzzle_id(puzzle->position)).second) {
                continue;
            }
            puzzle->solved_by = ladder.levels_that_solve(*puzzle, judge);
            shares.add(*puzzle);
            puzzles.insert(
                std::ranges::upper_bound(puzzles, puzzle_rating(*puzzle), {}, puzzle_rating),
                *puzzle);
            if (progress) {
                progress(puzzles);
            }
            last_find = number;
            cursor += std::max(moves_between_puzzles, puzzle->solution.size());
        }
    }
    return puzzles;
}

} // namespace cinque
