#include "tests/sdk/brute_force.hpp"
#include "tests/support/diagram.hpp"

#include <cinque/tactics.hpp>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace cinque::test {
namespace {

Position any_position(int largest_size) {
    const auto between = [](int low, int high) {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
    };
    const int size = between(min_board_size, largest_size);
    const Rule rule = between(0, 1) == 0 ? Rule::freestyle : Rule::standard;
    const int percent = between(20, 90);
    return random_position(size, rule, percent, static_cast<std::uint64_t>(between(0, 1 << 30)));
}

std::set<Point> as_set(const PointSet& points) {
    const std::vector<Point> list = points.to_vector();
    return {list.begin(), list.end()};
}

} // namespace

RC_GTEST_PROP(Rules, AMoveWinsExactlyWhenCountingSaysSo, ()) {
    const Board board = any_position(max_board_size).board();
    for (const Point point : board.free_points()) {
        for (const Stone stone : {Stone::black, Stone::white}) {
            RC_ASSERT(board.wins(point, stone) == makes_five(board, point, stone));
        }
    }
}

RC_GTEST_PROP(ThreatBoard, KnowsTheFivePointsAsStonesComeAndGo, ()) {
    Position position = any_position(max_board_size);
    ThreatBoard board(position.board());
    for (int lifted = 0; lifted < 3; ++lifted) {
        for (const Stone stone : {Stone::black, Stone::white}) {
            RC_ASSERT(as_set(board.five_points(stone)) == winning_points(position.board(), stone));
        }
        board.remove(position.stones().back().point);
        position.take_back();
    }
    RC_ASSERT(board.hash() == ThreatBoard(position.board()).hash());
}

RC_GTEST_PROP(Threats, AgreeWithTryingEveryMove, ()) {
    const Board board = any_position(13).board();
    const NamedThreats expected = threats_by_trial(board);
    const NamedThreats found = named(find_threats(board));
    RC_ASSERT(found.fours == expected.fours);
    RC_ASSERT(found.open_fours == expected.open_fours);
    RC_ASSERT(found.open_threes == expected.open_threes);
    RC_ASSERT(found.forks == expected.forks);
}

} // namespace cinque::test
