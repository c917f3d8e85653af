#include "core/system/files.hpp"
#include "plugins/perfect/strategy.hpp"
#include "tests/plugins/proof/games.hpp"
#include "tests/support/scale.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace cinque::perfect {
namespace {

using checker::Moves;

const checker::Strategy& shipped() {
    static const checker::Strategy strategy = checker::strategy_of(shipped_book());
    return strategy;
}

checker::Spot spot_of(Point point) {
    return static_cast<checker::Spot>(point.y * board_size + point.x);
}

Position position_after(const Moves& moves, Position position = Position()) {
    for (const checker::Spot spot : moves) {
        position.play({static_cast<int>(spot) % board_size, static_cast<int>(spot) / board_size});
    }
    return position;
}

// The toughest of some random replies. Each is close to a stone, but for one in four.
checker::Spot reply_to(Moves moves, Random& random, int tries) {
    const Position position = position_after(moves);
    std::pair<int, checker::Spot> toughest;
    while (tries > 0) {
        const Point step{static_cast<int>(random.below(5)) - 2,
                         static_cast<int>(random.below(5)) - 2};
        const Point point = random.below(4) == 0 ? random.pick(position.board().free_points())
                                                 : random.pick(position.stones()).point + step;
        if (position.board().is_free(point)) {
            moves.push_back(spot_of(point));
            toughest = std::max(toughest, {shipped()(moves).value().moves_left, moves.back()});
            moves.pop_back();
            --tries;
        }
    }
    return toughest.second;
}

// Plays until Black is to move and at most `moves_left` from his five.
Moves game_until(int moves_left, Random& random) {
    const int tries = random.pick(std::array{1, 5, 40});
    Moves moves;
    for (checker::Answer answer = shipped()(moves).value(); answer.moves_left > moves_left;
         answer = shipped()(moves).value()) {
        moves.push_back(answer.move);
        moves.push_back(reply_to(moves, random, tries));
    }
    return moves;
}

TEST(Proof, WasCheckedWholeAsItShips) {
    EXPECT_THAT(read_file(to_path(CINQUE_CHECKED_FILE), mebibyte),
                testing::StartsWith(checker::shipped_fingerprint()))
        << "The strategy has changed. Run ./dev test proof, and commit the file that it writes.";
}

TEST(Proof, HoldsInASample) {
    Random random(1);
    checker::Walk walk(shipped());
    std::int64_t positions = 0;
    for (int game = 0; game < test::scaled(200); ++game) {
        positions += walk.check(game_until(9, random)).positions;
    }
    EXPECT_GT(positions, 10'000);
}

// The checker leaves these out, since the rules show a plain win. The player has to take it.
TEST(Proof, PunishesEveryReplyThatIgnoresAThreat) {
    Random random(5);
    int punished = 0;
    for (int game = 0; game < test::scaled(30); ++game) {
        Moves moves = game_until(2 + game % 2, random);
        const checker::Answer threat = shipped()(moves).value();
        if (threat.moves_left == 1) {
            continue;
        }
        moves.push_back(threat.move);
        for (const Point reply : position_after(moves).board().free_points()) {
            Moves next = moves;
            next.push_back(spot_of(reply));
            const checker::Answer answer = shipped()(next).value();
            ASSERT_LT(answer.moves_left, threat.moves_left) << checker::to_text(next);
            // A bound of 1 or 2 passes only for a five, or a four that cannot be met.
            checker::Walk(shipped()).check(next);
            ++punished;
        }
    }
    EXPECT_GT(punished, 2000);
}

TEST(Proof, IsSplitIntoEveryOpening) {
    std::set<checker::Grid::Key> split;
    const auto key_of = [](const Moves& moves) {
        checker::Grid grid;
        std::ranges::for_each(moves, [&](checker::Spot spot) { grid.play(spot); });
        return grid.key();
    };
    for (const Moves& moves : checker::Walk(shipped()).split(4)) {
        EXPECT_TRUE(split.insert(key_of(moves)).second);
    }
    Random random(2);
    for (int game = 0; game < 300; ++game) {
        Moves moves;
        while (moves.size() < 4) {
            moves.push_back(shipped()(moves).value().move);
            moves.push_back(reply_to(moves, random, 1));
        }
        EXPECT_TRUE(split.contains(key_of(moves))) << checker::to_text(moves);
    }
}

// With the SDK's rules, and with none of the checker's short cuts.
TEST(ProvenMove, WinsWholeGamesAndCountsDown) {
    Random random(3);
    for (int game = 0; game < test::scaled(60); ++game) {
        const Moves moves = game_until(1, random);
        int promised = 100;
        for (std::size_t length = 0; length <= moves.size(); length += 2) {
            SCOPED_TRACE(checker::to_text(moves) + ", at " + std::to_string(length));
            Moves start = moves;
            start.resize(length);
            Position position = position_after(start);
            const ProvenMove move = proven_move(position).value();
            ASSERT_LT(move.moves_left, std::exchange(promised, move.moves_left));
            ASSERT_TRUE(position.board().is_free(move.point));
            ASSERT_EQ(position.board().wins(move.point, Stone::black), length == moves.size());
            position.play(move.point);
            ASSERT_FALSE(proven_move(position));
            position.play(position.board().free_points().front());
            ASSERT_EQ(proven_move(position).has_value(), length < moves.size());
        }
    }
}

TEST(ProvenMove, HeedsNeitherTheOrderOfTheStonesNorHowTheBoardIsTurned) {
    Random random(4);
    for (int game = 0; game < test::scaled(40); ++game) {
        const Moves moves = game_until(1 + game % 8, random);
        const Position played = position_after(moves);
        const auto symmetry = static_cast<Symmetry>(random.below(symmetry_count));
        Position shuffled;
        for (std::vector<Move> left = played.stones(); !left.empty(); left.pop_back()) {
            std::swap(left.back(), left[random.below(left.size())]);
            const Cell cell = turned(cell_at(left.back().point.x, left.back().point.y), symmetry);
            shuffled.set_up({{x_of(cell), y_of(cell)}, left.back().stone});
        }
        const auto outcome = [](const Position& position) {
            const ProvenMove move = proven_move(position).value();
            Stones stones = Stones{}.with_black(cell_at(move.point.x, move.point.y));
            for (const auto& [point, stone] : position.stones()) {
                (stone == Stone::black ? stones.black : stones.white)
                    .add(cell_at(point.x, point.y));
            }
            return std::pair(least_image(stones).stones.hash(), move.moves_left);
        };
        EXPECT_EQ(outcome(shuffled), outcome(played)) << checker::to_text(moves);
    }
}

TEST(ProvenMove, TakesTheMirrorImageOfItsMoveInASymmetricPosition) {
    Position position = position_after(checker::moves_of("h8 h9"));
    const Point own = proven_move(position).value().point;
    ASSERT_NE(own.x, 7);
    position.play({14 - own.x, own.y});
    position.play({0, 0});
    EXPECT_TRUE(proven_move(position));
}

TEST(ProvenMove, ClaimsNothingElsewhere) {
    EXPECT_EQ(proven_move(Position()).value().point, (Point{7, 7}));
    EXPECT_FALSE(proven_move(Position(20)));
    EXPECT_FALSE(proven_move(Position(15, Rule::standard)));
    // The solver sees a win in the last, but no game of the strategy's leads there.
    for (const char* game : {"h8", "g7 h8", "h8 h9 a1 a2", "c3 o1 c4 o3 c5 o5"}) {
        EXPECT_FALSE(proven_move(position_after(checker::moves_of(game)))) << game;
    }
    Position handicap = position_after(checker::moves_of("h8"));
    handicap.set_to_move(Stone::black);
    EXPECT_FALSE(proven_move(handicap));
}

} // namespace
} // namespace cinque::perfect
