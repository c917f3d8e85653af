#include "core/game/notation.hpp"
#include "plugins/master/engine.hpp"
#include "plugins/master/search/forced_wins.hpp"
#include "plugins/master/search/hardest_defence.hpp"
#include "plugins/master/strength.hpp"
#include "tests/plugins/master/positions.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scale.hpp"

#include <cinque/tactics.hpp>

#include <gmock/gmock.h>

#include <array>
#include <atomic>
#include <set>

namespace cinque::master {
namespace {

using namespace std::chrono_literals;

const Position& quiet_opening() {
    static const Position position = test::game_of("c3 h8 m4 g10").position();
    return position;
}

Solution sdk_solution(const Position& position, const SolveLimits& limits) {
    ThreatBoard board(position.board());
    return Solver().solve(board, position.to_move(), limits);
}

std::optional<Win> masters_win(const Position& position) {
    PatternBoard board(position);
    Budget unlimited({}, {});
    Meter meter(unlimited);
    return thorough_win(board, meter, deepest_ply, 20'000);
}

TEST(ForcedWins, AgreeWithTheSolverOfTheSdk) {
    int by_fours = 0;
    int by_threes = 0;
    for (int seed = 0; seed < test::scaled(150); ++seed) {
        const Position position = test::skirmish(static_cast<std::uint64_t>(seed), 21);
        const std::optional<Win> win = masters_win(position);
        if (sdk_solution(position, {.forcing = Forcing::fours, .nodes = 2000}).verdict ==
            Verdict::win) {
            EXPECT_TRUE(win) << seed;
            ++by_fours;
        } else if (win) {
            const SolveLimits limits{
                .moves = (win->plies + 1) / 2, .nodes = 3000, .shorten = false};
            const Verdict verdict = sdk_solution(position, limits).verdict;
            EXPECT_NE(verdict, Verdict::none) << seed;
            by_threes += verdict == Verdict::win ? 1 : 0;
        }
    }
    EXPECT_GT(by_fours, 10);
    EXPECT_GT(by_threes, 10);
}

TEST(ForcedWins, AreGivenUpBeforeTheirMemoryGrowsLarge) {
    PatternBoard board(test::skirmish(4, 30));
    Budget unlimited({}, {});
    Meter meter(unlimited);
    EXPECT_FALSE(thorough_win(board, meter, deepest_ply, 1'000'000));
    EXPECT_EQ(meter.nodes(), 100'000);
}

TEST(Engine, WinsWhatItAnnouncesAgainstADeeperSearch) {
    int announced = 0;
    for (int seed = 0; seed < test::scaled(40); ++seed) {
        Game game(test::skirmish(static_cast<std::uint64_t>(seed), 18));
        const Stone winner = game.to_move();
        Engine attacker(shipped_weights(), {.nodes = 3000});
        Engine defender(shipped_weights(), {.nodes = 10'000});
        if (!is_win(attacker.think({game.position()}).score)) {
            continue;
        }
        ++announced;
        while (!game.is_over()) {
            game.play(
                (game.to_move() == winner ? attacker : defender).think({game.position()}).move);
        }
        EXPECT_EQ(game.result(), win_for(winner)) << seed;
    }
    EXPECT_GT(announced, 10);
}

TEST(Engine, PlaysWholeGamesOnTheSmallestAndLargestBoards) {
    for (const int size : {min_board_size, 6, max_board_size}) {
        for (const Rule rule : all_rules) {
            Engine engine(shipped_weights(), {.nodes = 200});
            for (Game game(size, rule); !game.is_over();) {
                const Point move = engine.think({game.position()}).move;
                ASSERT_TRUE(game.board().is_free(move)) << size;
                game.play(move);
            }
        }
    }
}

TEST(Engine, UnderANodeLimitRepeatsItselfWithEveryKernelAndAfterOtherSearches) {
    const Request request{quiet_opening(), {.nodes = 5000}, 7};
    const Decision first = Engine(shipped_weights()).think(request);
    EXPECT_THAT(first.nodes, testing::AllOf(testing::Ge(5000), testing::Le(5010)));
    for (const Kernels& kernels : usable_kernels()) {
        Engine engine(shipped_weights(), {.kernels = kernels});
        engine.think({quiet_opening(), {.nodes = 2000}, 8});
        EXPECT_THAT(engine.think(request), testing::FieldsAre(first.move, first.score, first.nodes))
            << kernels.name;
    }
}

TEST(Engine, StopsWithinAFewNodesOfBeingAskedOnEveryThread) {
    for (const int threads : {1, 3}) {
        std::atomic<int> checks = 0;
        const Decision decision =
            Engine(shipped_weights(), {.threads = threads, .table_bytes = 1U << 20U})
                .think({quiet_opening()}, {.should_stop = [&checks] { return ++checks > 40; }});
        EXPECT_TRUE(quiet_opening().board().is_free(decision.move));
        EXPECT_LE(decision.nodes, (40 + 2 * threads) * 256);
    }
}

// It searches only the best-rated move, for as long as that does not lose.
Decision narrow_decision(const Position& position, float solver_share) {
    const Tuning narrow{
        .move_limit = 0, .move_limit_per_depth = 0, .solver_share_on_best_line = solver_share};
    return Engine(shipped_weights(), {.depth = 3, .tuning = narrow})
        .think({position, {.nodes = 20'000}});
}

TEST(Engine, SeesWinsOfTheOpponentThatItsPolicyWouldHide) {
    const auto oversights = [](float solver_share) {
        int count = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Position position = test::skirmish(seed, 12);
            const Decision decision = narrow_decision(position, solver_share);
            position.play(decision.move);
            count += !is_proven(decision.score) && masters_win(position) ? 1 : 0;
        }
        return count;
    };
    EXPECT_LT(oversights(100), oversights(0));
}

TEST(Engine, ProvesWithTheSolverOnTheBestLineOnlyWhatAWiderSearchConfirms) {
    int proofs = 0;
    for (int seed = 0; seed < test::scaled(150); ++seed) {
        const Position position = test::skirmish(static_cast<std::uint64_t>(seed), 16);
        const Score score = narrow_decision(position, 100).score;
        if (!is_proven(score) || is_proven(narrow_decision(position, 0).score)) {
            continue;
        }
        ++proofs;
        const Score confirmed =
            Engine(shipped_weights(), {.tuning = {.solver_share_on_best_line = 0}})
                .think({position, {.nodes = 500'000}})
                .score;
        EXPECT_TRUE(is_win(score) ? is_win(confirmed) : is_loss(confirmed)) << seed;
    }
    EXPECT_GT(proofs, 0);
}

TEST(Engine, ReportsItsBestLinesInOrder) {
    std::vector<Report> reports;
    const Decision decision =
        Engine(shipped_weights(), {.table_bytes = 1U << 20U, .depth = 5})
            .think({quiet_opening(), {.lines = 3}},
                   {.report = [&reports](const Report& report) { reports.push_back(report); }});
    ASSERT_EQ(reports.size(), 15U);
    const std::span<const Report> last = std::span(reports).last(3);
    EXPECT_EQ(last[0].line.front(), decision.move);
    std::set<Point> firsts;
    for (std::size_t index = 0; index < last.size(); ++index) {
        EXPECT_EQ(last[index].rank, static_cast<int>(index) + 1);
        EXPECT_EQ(last[index].depth, 5);
        EXPECT_LE(last[index].win_probability, last[index == 0 ? 0 : index - 1].win_probability);
        firsts.insert(last[index].line.front());
        Position position = quiet_opening();
        for (const Point point : last[index].line) {
            ASSERT_TRUE(position.board().is_free(point));
            position.play(point);
        }
    }
    EXPECT_EQ(firsts.size(), 3U);
}

Report last_best_report(const Request& request) {
    Report last;
    const auto keep = [&last](const Report& report) { last = report.rank == 1 ? report : last; };
    Engine(shipped_weights()).think(request, {.report = keep});
    return last;
}

TEST(Engine, ReportsHowItsLineGoesOnWhereverItsNodesRunOut) {
    const Position position = test::game_of("k7 f9 f6 k11 j10 h11").position();
    for (std::int64_t nodes = 2000; nodes <= 20'000; nodes += 500) {
        const Report last = last_best_report({position, {.nodes = nodes}});
        EXPECT_GT(last.line.size(), 1U) << nodes;
        Position after = position;
        for (const Point point : last.line) {
            ASSERT_TRUE(after.board().is_free(point)) << nodes;
            after.play(point);
        }
    }
}

TEST(Engine, ReportsAWinUpToItsFiveWhenItsNodesRunOutOnAnotherLine) {
    Game game = test::game_of("h8 a1 i8 a15 j9 o1 j10 o15");
    for (const Point point :
         last_best_report({game.position(), {.nodes = 3000, .lines = 40}}).line) {
        game.play(point);
    }
    EXPECT_EQ(game.result(), Result::black_wins);
}

TEST(Engine, OffersOnlyCentralMovesOnAnEmptyBoard) {
    std::set<Point> firsts;
    Engine(shipped_weights(), {.nodes = 3000})
        .think({Position(), {.lines = 3}},
               {.report = [&](const Report& report) { firsts.insert(report.line.front()); }});
    EXPECT_GE(firsts.size(), 3U);
    for (const Point point : firsts) {
        EXPECT_LE(std::max(std::abs(point.x - 7), std::abs(point.y - 7)), 2) << to_string(point);
    }
}

TEST(Engine, PlaysAWinThatAnyOfItsLinesHasProven) {
    int wins = 0;
    for (int seed = 0; seed < test::scaled(150); ++seed) {
        bool has_announced = false;
        const auto note = [&](const Report& report) { has_announced |= report.proven > 0; };
        const Position position = test::skirmish(static_cast<std::uint64_t>(seed), 14);
        const Decision decision =
            Engine(shipped_weights(), {.threads = 1 + seed % 2, .nodes = 2000})
                .think({position, {.lines = 3}}, {.report = note});
        EXPECT_TRUE(!has_announced || is_win(decision.score)) << seed;
        wins += has_announced ? 1 : 0;
    }
    EXPECT_GT(wins, 10);
}

TEST(Engine, ReportsAWinByFoursUpToItsFive) {
    int long_wins = 0;
    for (int seed = 0; seed < test::scaled(500); ++seed) {
        const Position position = test::skirmish(static_cast<std::uint64_t>(seed), 21);
        if (sdk_solution(position, {.forcing = Forcing::fours, .nodes = 300}).verdict !=
            Verdict::win) {
            continue;
        }
        const Report last = last_best_report({position, {.nodes = 30'000}});
        Game game(position);
        for (const Point point : last.line) {
            game.play(point);
        }
        EXPECT_EQ(game.result(), win_for(position.to_move())) << seed;
        long_wins += last.line.size() > 3 ? 1 : 0;
    }
    EXPECT_GT(long_wins, 2);
}

TEST(Engine, ReportsProofsInMoves) {
    const auto proven = [](std::string_view moves) {
        return last_best_report({test::game_of(moves).position(), {.nodes = 2000}}).proven;
    };
    EXPECT_EQ(proven("h8 a1 i8 a15 j8 o1"), 2);
    EXPECT_EQ(proven("h8 a1 i8 a15 j8 o1 k8"), -1);
    EXPECT_EQ(proven("h8 a1 i8 a15 j8 o1 k8 g8"), 1);
}

TEST(Engine, KeepsItsProofThroughAForcedBlockAtFullStrength) {
    // Black must block White's four, and has lost all the same.
    const Request request{
        test::game_of("j6 k6 g9 k5 k7 i5 j5 j4 j8 j7 l6 i9 i8 k3 h6 k4").position(),
        {.nodes = 5000}};
    const Decision full = Engine(shipped_weights()).think(request);
    EXPECT_EQ(full.move, test::at("k2"));
    EXPECT_TRUE(is_loss(full.score));

    EngineOptions step;
    limit_strength(step, full_strength - 1);
    const Decision limited = Engine(shipped_weights(), step).think(request);
    EXPECT_EQ(limited.move, full.move);
    EXPECT_LT(limited.nodes, full.nodes);
}

// The mover has lost, to wins that take hundreds or thousands of nodes to find. In most, the
// longest defence is also the hardest, so it takes several to show a difference.
constexpr std::array lost_games{"o14 n13 m12 m10 j10 l9 k8 m8 j9 l7 j11",
                                "g7 e9 i4 f9 i7 f7 g9 g10 i5",
                                "i8 i6 k9 j11 k7 i11 l12 k10 l9 m9 k11 j8 j10 i9 k12 l11 m12",
                                "n10 k10 l11 k9 k12 j11 l12 i12 l9 l10 n12",
                                "h10 g8 h6 h9 f7 g7 i7 g9 g10 f9",
                                "j14 o15 o13 l11 h12 k12 h11 j11 g11 f10 i13",
                                "g6 h11 f10 g12 h7 f9 h5 j9 i10 g9 f5 h9 i9",
                                "f8 k4 f4 j4 d6 h4 g4 g3 f5 i5 f2 f3 e6",
                                "e6 c12 g12 g9 d11 f8 f13 h10 i11 f11 e12 g14 h12",
                                "h3 o2 n7 k8 i1 l6 i4 m7 j4 k6 h4",
                                "b10 e8 d12 e10 i8 g10 c13 g5 c11",
                                "e7 i6 i8 g7 g10 j7 j6 h5 g4 i5 k4 h6"};

TEST(HardestDefence, IsPlayedUnderAClockAndTakesMoreNodesToRefuteThanTheLongest) {
    const auto think = [](const Request& request, const Observer& observer = {}) {
        return Engine(shipped_weights(), {.table_bytes = 1U << 20U}).think(request, observer);
    };
    const Limits counted{.nodes = 100'000};
    std::int64_t against_longest = 0;
    std::int64_t against_hardest = 0;
    for (const char* const moves : lost_games) {
        const Position position = test::game_of(moves).position();
        const auto nodes_to_refute = [&](Point defence) {
            Position after = position;
            after.play(defence);
            return think({after, counted}).nodes;
        };
        Report last;
        const Decision hardest = think({position, {.move_time = 1h}},
                                       {.report = [&last](const Report& each) { last = each; }});
        EXPECT_EQ(last.line.at(0), hardest.move);
        EXPECT_LT(last.proven, 0);
        against_hardest += nodes_to_refute(hardest.move);
        against_longest += nodes_to_refute(think({position, counted}).move);
    }
    EXPECT_GT(against_hardest, against_longest);
}

TEST(HardestDefence, IsTheLongestIfThereIsNoTimeToCompare) {
    const Position position = test::game_of(lost_games[0]).position();
    Workspace workspace{Evaluator(shipped_weights(), usable_kernels().front())};
    const PrincipalVariation longest{loss_in(40), {to_cell(test::at("a1"))}};
    for (const bool is_stopped : {false, true}) {
        Budget budget({}, [is_stopped] { return is_stopped; });
        const PrincipalVariation found =
            hardest_defence(position, longest, workspace, Tuning(), budget);
        EXPECT_EQ(found.moves == longest.moves, is_stopped);
        EXPECT_TRUE(is_loss(found.score));
    }
}

TEST(MoveHistory, FavoursAMoveWhereItHasCausedCutOffs) {
    const Tuning tuning;
    const auto board_after = [](std::string_view moves) {
        return PatternBoard(test::game_of(moves).position());
    };
    const Cell best = to_cell(test::at("g7"));
    const Cell failed = to_cell(test::at("g9"));
    MoveHistory history(tuning);
    history.learn(board_after("h8 i9"), 2, 5, best, {&failed, 1});
    const auto bonus = [&](std::string_view moves, std::size_t ply, Cell cell) {
        RatedMove move{cell, 0};
        history.add_bonuses(board_after(moves), ply, {&move, 1});
        return move.rating;
    };

    const float anywhere = bonus("a1 a2", 4, best);
    EXPECT_GT(anywhere, 0);
    EXPECT_FLOAT_EQ(bonus("a1 a2", 4, failed), -anywhere);
    EXPECT_FLOAT_EQ(bonus("a1 a2", 2, best), anywhere + tuning.killer_bonus);
    EXPECT_FLOAT_EQ(bonus("a1 i9", 4, best), anywhere + tuning.counter_move_bonus);
    EXPECT_FLOAT_EQ(bonus("h8 a2", 4, best), anywhere + tuning.follow_up_bonus);
    EXPECT_EQ(bonus("a1 h8 i9", 3, best), 0) << "White has a history of its own";
}

TEST(HashTable, KeepsAProofAgainstLaterEstimates) {
    HashTable table;
    table.reset(1000);
    EXPECT_EQ(table.bytes(), 512U);
    EXPECT_FALSE(table.find(42));
    table.store(42, {.move = 7, .score = win_in(9), .bound = Bound::exact});
    table.store(42, {.move = 8, .score = 30, .depth = 20, .bound = Bound::lower});
    EXPECT_THAT(table.find(42),
                testing::Optional(testing::FieldsAre(7, win_in(9), 0, 0, Bound::exact)));
}

TEST(Engine, NeverPlaysOrReportsAnExcludedPoint) {
    Engine engine(shipped_weights());
    for (int seed = 0; seed < test::scaled(100); ++seed) {
        Request request{test::skirmish(static_cast<std::uint64_t>(seed), 45),
                        {.nodes = 300, .lines = 1 + seed % 2}};
        const auto check = [&](Point move) {
            EXPECT_TRUE(request.position.board().is_free(move)) << seed;
            EXPECT_THAT(request.excluded, testing::Not(testing::Contains(move))) << seed;
        };
        const auto check_report = [&](const Report& report) { check(report.line.at(0)); };
        while (request.excluded.size() < 5) {
            const Point move = engine.think(request, {.report = check_report}).move;
            check(move);
            request.excluded.push_back(move);
        }
    }
}

TEST(Engine, KnowsThatItLosesWhenTheOnlyBlockIsExcluded) {
    const Request request{
        test::game_of("h8 g8 i8 a1 j8 a5 k8").position(), {.nodes = 300}, 0, {test::at("l8")}};
    EXPECT_EQ(Engine(shipped_weights()).think(request).score, loss_in(2));
}

} // namespace
} // namespace cinque::master
