#include "plugins/master/board/moves.hpp"
#include "tests/plugins/master/positions.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scale.hpp"

#include <gmock/gmock.h>

#include <set>

namespace cinque::master {
namespace {

using test::skirmish;

std::set<Point> points_of(const CellSet& cells) {
    std::set<Point> points;
    cells.for_each([&](Cell cell) { points.insert(to_point(cell)); });
    return points;
}

// All that a board says about itself.
std::vector<std::uint64_t> facts_of(const PatternBoard& board) {
    std::vector<std::uint64_t> facts{board.hash(), board.mover()};
    for (const Side side : both_sides) {
        board.free_cells().for_each([&](Cell cell) {
            facts.push_back(board.shapes(side, cell).index() * threat_count +
                            static_cast<std::size_t>(board.threat(side, cell)));
        });
        for (std::size_t threat = 1; threat < threat_count; ++threat) {
            board.cells(side, static_cast<Threat>(threat)).for_each([&](Cell cell) {
                facts.push_back(cell * threat_count + threat);
            });
        }
    }
    return facts;
}

// By playing the stone, and comparing every point before and after.
bool prepares_threat_by_trial(const PatternBoard& board, Cell stone) {
    const Side mover = board.mover();
    PatternBoard after = board;
    after.play(stone);
    bool prepares = false;
    after.free_cells().for_each([&](Cell cell) {
        const Threat threat = after.threat(mover, cell);
        for (const Direction direction : all_directions) {
            const Shape made = board.shapes(mover, stone)[direction];
            prepares |=
                made != Shape::none && made < Shape::four &&
                after.shapes(mover, cell)[direction] > board.shapes(mover, cell)[direction] &&
                (threat == Threat::double_three || threat >= Threat::four);
        }
    });
    return prepares;
}

TEST(PatternBoard, FindsTheFivesThatBruteForceFinds) {
    std::size_t fives = 0;
    for (int seed = 0; seed < test::scaled(100); ++seed) {
        const Rule rule = seed % 2 == 0 ? Rule::freestyle : Rule::standard;
        const Position position =
            test::random_position(5 + seed % 12, rule, 60, static_cast<std::uint64_t>(seed));
        const PatternBoard board(position);
        for (const Stone stone : {Stone::black, Stone::white}) {
            const std::set<Point> expected = test::winning_points(position.board(), stone);
            EXPECT_EQ(points_of(board.cells(to_side(stone), Threat::five)), expected) << seed;
            fives += expected.size();
        }
    }
    EXPECT_GT(fives, 100U);
}

TEST(PatternBoard, AFourIsAMoveAfterWhichFiveCanBeMade) {
    int fours = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        PatternBoard board(skirmish(seed));
        const Side side = board.mover();
        if (board.can_make(side, Threat::five)) {
            continue;
        }
        CellSet(board.free_cells()).for_each([&](Cell cell) {
            const Threat promised = board.threat(side, cell);
            board.play(cell);
            const CellSet& fives = board.cells(side, Threat::five);
            EXPECT_EQ(!fives.empty(), promised >= Threat::lone_four) << seed;
            EXPECT_EQ(fives.has_several(), promised == Threat::open_four) << seed;
            fours += fives.empty() ? 0 : 1;
            board.take_back();
        });
    }
    EXPECT_GT(fours, 100);
}

TEST(PatternBoard, IsTheSameHoweverItsPositionWasReached) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Position position = skirmish(seed);
        PatternBoard board(Position(position.size(), position.rule()));
        for (const Move& move : position.stones()) {
            const std::uint64_t foretold = board.hash_after(to_cell(move.point));
            board.play(to_cell(move.point));
            ASSERT_EQ(board.hash(), foretold);
        }
        for (int back = 0; back < 5; ++back) {
            board.take_back();
            position.take_back();
        }
        Position reversed(position.size(), position.rule());
        std::for_each(position.stones().rbegin(), position.stones().rend(),
                      [&](Move move) { reversed.set_up(move); });
        reversed.set_to_move(position.to_move());
        EXPECT_EQ(facts_of(board), facts_of(PatternBoard(reversed))) << seed;
    }
}

TEST(PreparesThreat, ForetellsWhatPlayingTheFourShows) {
    std::array<int, 2> answers{};
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const PatternBoard board(skirmish(seed));
        board.cells(board.mover(), Threat::four).for_each([&](Cell four) {
            const bool answer = prepares_threat(board, four);
            EXPECT_EQ(answer, prepares_threat_by_trial(board, four)) << seed << ' ' << four;
            ++answers[answer ? 1 : 0];
        });
    }
    EXPECT_THAT(answers, testing::Each(testing::Gt(20)));
}

TEST(SensibleMoves, UnderAThreeAreTheFoursAndEveryMoveThatStopsIt) {
    int threes = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        PatternBoard board(skirmish(seed));
        if (pressure_on(board) != Pressure::three || board.can_make(board.mover(), Threat::five)) {
            continue;
        }
        ++threes;
        std::set<Cell> expected;
        CellSet(board.free_cells()).for_each([&](Cell cell) {
            board.play(cell);
            if (board.can_make(board.waiter(), Threat::five) ||
                !board.can_make(board.mover(), Threat::open_four)) {
                expected.insert(cell);
            }
            board.take_back();
        });
        const Cells moves = sensible_moves(board);
        EXPECT_EQ(std::set<Cell>(moves.begin(), moves.end()), expected) << seed;
    }
    EXPECT_GT(threes, 20);
}

} // namespace
} // namespace cinque::master
