// How often `solve` and the review are right, on games whose end an outside engine has proven.
// Searches are counted in nodes, so every machine gives the same counts. CINQUE_PROOFS names
// another table in ../shared, and CINQUE_PROOFS_STEP=N checks only every Nth better move.
#include "core/game/notation.hpp"
#include "core/judge/find_win.hpp"
#include "core/review/reviewer.hpp"
#include "core/system/environment.hpp"
#include "core/text/strings.hpp"
#include "tests/support/shared_data.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>

namespace cinque::bench {
namespace {

struct ProvenGame {
    Game game;
    std::size_t label = 0; // With so many stones on the board, the winner is to move and wins.
};

std::vector<ProvenGame> proven_games(benchmark::State& state) {
    const std::string table = environment_variable("CINQUE_PROOFS").value_or("proofs/proofs.tsv");
    std::vector<ProvenGame> games;
    if (!std::filesystem::exists(test::shared_path(table))) {
        state.SkipWithError(("../shared/" + table + " is absent").c_str());
        return games;
    }
    for (const std::vector<std::string>& row : test::shared_table(table)) {
        games.push_back({replay(parse_points(row.at(2)), parse_integer<int>(row[0]).value(),
                                parse_rule(row[1]).value()),
                         parse_integer<std::size_t>(row.at(3)).value()});
    }
    return games;
}

void count(benchmark::State& state, const char* counter, bool holds = true) {
    state.counters[counter].value += holds ? 1 : 0;
}

// Names the game, so that a miss can be looked into.
void count_miss(benchmark::State& state, const char* counter, bool holds, const Game& game,
                std::size_t move) {
    count(state, counter, holds);
    if (holds) {
        std::cerr << counter << ": " << rule_id(game.board().rule()) << ' '
                  << format_points(game.moves()) << ' ' << move << '\n';
    }
}

void solve_labelled_positions(benchmark::State& state) {
    std::vector<ProvenGame> games = proven_games(state);
    for ([[maybe_unused]] auto _ : state) {
        for (auto& [game, label] : games) {
            const auto is_won = [&game = game](std::size_t cursor) {
                Judge judge;
                game.go_to(cursor);
                return find_win(judge, game.position(), usual_solve_nodes).verdict == Verdict::win;
            };
            count(state, "positions");
            count_miss(state, "unsolved", !is_won(label), game, label);
            for (std::size_t cursor = label + 1; cursor < game.moves().size(); cursor += 2) {
                count(state, "lost_positions");
                count_miss(state, "false_wins", is_won(cursor), game, cursor);
            }
        }
    }
}

// Whether ten times the nodes prove that the better move loses, and find one that does not.
bool is_bad_advice(const Position& position, Point better) {
    const SearchEffort tenfold{10 * ReviewOptions().nodes};
    Judge judge;
    if (!judge.evaluate_move(position, better, tenfold).value.is_loss()) {
        return false;
    }
    const Evaluation before = judge.evaluate(position, {tenfold.nodes, 2});
    return !before.best()->value.is_loss() &&
           !judge.evaluate_move(position, before.best()->move(), tenfold).value.is_loss();
}

// Whether ten times the nodes prove that a move which is said to miss a win still wins.
bool still_wins(const Position& position, const Advice& missed) {
    Judge judge;
    return !missed.is_proven() &&
           judge.evaluate_move(position, missed.played.move(), {10 * ReviewOptions().nodes})
               .value.is_win();
}

void check_mistake(benchmark::State& state, const GameReview& review, const Advice& mistake) {
    const Position position = review.position(mistake.index);
    count(state, "better_moves_checked");
    // A move that is proven to win needs no second search.
    count_miss(state, "better_moves_that_lose",
               !mistake.best.value.is_win() && is_bad_advice(position, mistake.best.move()),
               review.game(), mistake.index + 1);
    if (mistake.kind == AdviceKind::missed_win) {
        count(state, "missed_wins_checked");
        count_miss(state, "missed_wins_that_still_win", still_wins(position, mistake),
                   review.game(), mistake.index + 1);
    }
}

void review_labelled_games(benchmark::State& state) {
    const std::vector<ProvenGame> games = proven_games(state);
    const int step = std::max(
        parse_integer<int>(environment_variable("CINQUE_PROOFS_STEP").value_or("1")).value(), 1);
    int better_moves = 0;
    for ([[maybe_unused]] auto _ : state) {
        for (const auto& [game, label] : games) {
            Judge judge;
            const GameReview review = review_game(judge, {game}, {.threads = 1});
            const Stone loser = opponent(winner(game.result()));
            const Advice* decisive = review.decisive();
            count(state, "games");
            count_miss(state, "unexplained",
                       decisive == nullptr || decisive->side != loser || decisive->index >= label,
                       game, label);
            bool blames_lost_side = false;
            for (const Advice& advice : review.advice()) {
                if (!advice.is_mistake()) {
                    continue;
                }
                blames_lost_side |= advice.side == loser && advice.index >= label;
                if (better_moves++ % step == 0) {
                    check_mistake(state, review, advice);
                }
            }
            count_miss(state, "blames_after_label", blames_lost_side, game, label);
        }
    }
    state.counters["better_moves"] = better_moves;
}

BENCHMARK(solve_labelled_positions)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(review_labelled_games)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace cinque::bench
