#include "core/coach/review.hpp"
#include "core/coach/review_comments.hpp"
#include "core/game/notation.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/puzzles/self_play.hpp"
#include "core/records/sgf/sgf.hpp"
#include "tests/core/coach/games.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scale.hpp"

#include <cinque/random.hpp>

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

std::vector<std::size_t> marked_moves(const Review& review) {
    std::vector<std::size_t> numbers;
    numbers.reserve(review.turning_points.size());
    for (const TurningPoint& point : review.turning_points) {
        numbers.push_back(point.index + 1);
    }
    return numbers;
}

Verdict verdict_after(Position position, std::initializer_list<Point> moves, Forcing forcing) {
    for (const Point move : moves) {
        position.play(move);
    }
    return solve(position, {.forcing = forcing, .nodes = 5'000}).verdict;
}

bool is_four_or_five(const Position& position, Point move) {
    Position after = position;
    after.set_up({move, position.to_move()});
    return position.board().wins(move, position.to_move()) || solve(after, {.moves = 1}).moves == 1;
}

// Whether the side to move has a move, other than a four, that leaves no win by threats.
bool holds(const Position& position, Point move) {
    return position.board().is_free(move) && !is_four_or_five(position, move) &&
           verdict_after(position, {move}, Forcing::fours_and_threes) == Verdict::none;
}

// Whether `blunder` is a mistake of this kind. `played` is the move that it replaces.
bool is_blunder(Position position, Point played, Point blunder, Mistake mistake) {
    const Solution own = solve(position, {.forcing = Forcing::fours});
    if (is_four_or_five(position, blunder)) {
        return false;
    }
    if (mistake == Mistake::allowed_win) {
        return own.verdict == Verdict::none &&
               verdict_after(position, {blunder}, Forcing::fours) == Verdict::win &&
               holds(position, played);
    }
    position.play(blunder);
    return own.verdict == Verdict::win && holds(position, own.line.front());
}

// A real game up to some move, then one random blunder.
std::optional<Game> game_ending_in(Mistake mistake, Player& player, std::uint64_t seed) {
    Game game =
        play_out(random_opening(15, all_rules[seed % 2 == 0 ? 0 : 1], seed), player, player, seed);
    Random random(seed);
    for (game.go_to(8 + random.below(16)); game.can_redo(); game.redo()) {
        const Point blunder = random.pick(game.board().free_points());
        if (is_blunder(game.position(), game.moves()[game.cursor()], blunder, mistake)) {
            game.play(blunder);
            return game;
        }
    }
    return std::nullopt;
}

} // namespace

TEST(Review, MarksTheMoveThatAllowedAWinAndNoneAfterIt) {
    const Game game = game_of(ignored_three);
    const Review review = review_game(game);
    ASSERT_THAT(marked_moves(review), testing::ElementsAre(6));
    const TurningPoint& point = review.turning_points.front();
    EXPECT_EQ(
        render(point.sentence),
        "After a15, Black can force a win in 2 moves. After g8, Black has no win by threats.");
    EXPECT_EQ(render(summarise(review)), "The review found 1 turning point.");

    Game sequence = winning_sequence(game, point);
    EXPECT_EQ(sequence.cursor(), 6U);
    sequence.go_to(9);
    EXPECT_EQ(sequence.result(), Result::black_wins);
}

TEST(Review, MarksAMissedWin) {
    const Review review = review_game(game_of(missed_open_four));
    ASSERT_THAT(marked_moves(review), testing::ElementsAre(6, 7));
    EXPECT_EQ(render(review.turning_points.back().sentence),
              "Black had a forced win in 2 moves, starting at g8. After o1, White can stop every "
              "win by threats.");
}

TEST(Review, BlamesNobodyForASlowerWinOrForAMoveInALostPosition) {
    Game game(game_of(double_three_ready).position());
    for (const Point move : parse_points("j8 a8 m2 m14 j11")) {
        game.play(move);
    }
    EXPECT_THAT(marked_moves(review_game(game)), testing::IsEmpty());
}

TEST(Review, MarksEveryPlantedBlunder) {
    const auto medium = make_player(resolve_player("medium"));
    std::uint64_t seed = 0;
    for (int planted = 0; planted < scaled(10); ++seed) {
        const Mistake mistake = planted % 2 == 0 ? Mistake::missed_win : Mistake::allowed_win;
        std::optional<Game> game = game_ending_in(mistake, *medium, seed);
        if (!game) {
            continue;
        }
        ++planted;
        // Each move is judged by itself, so those before the blunder would only cost time.
        game->undo();
        Game ending(game->position());
        ending.play(game->moves().back());
        EXPECT_THAT(marked_moves(review_game(ending)), testing::ElementsAre(1))
            << rule_id(game->board().rule()) << ' ' << format_points(game->moves());
    }
}

TEST(Review, GivesTheSameResultOnAnyNumberOfThreadsAndReportsItAsItComes) {
    const auto easy = make_player(resolve_player("easy"));
    const Game game = play_out(random_opening(15, Rule::standard, 1), *easy, *easy, 1);
    const Effort effort{.nodes = 1'000};
    std::vector<std::size_t> found;
    std::size_t steps = 0;
    const Review review =
        review_game(game, effort,
                    {[&](const TurningPoint& point) { found.push_back(point.index + 1); },
                     [&](std::size_t done, std::size_t) { EXPECT_EQ(done, ++steps); }},
                    3);
    EXPECT_TRUE(review.complete);
    EXPECT_EQ(steps, game.moves().size());
    EXPECT_THAT(found, testing::Not(testing::IsEmpty()));
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(marked_moves(review)));
    EXPECT_EQ(marked_moves(review), marked_moves(review_game(game, effort, {}, 1)));
}

TEST(Review, StopsWhenCancelled) {
    StopSignal stop;
    std::size_t steps = 0;
    const Review review = review_game(game_of(ignored_three), {.stop = &stop},
                                      {.progress = [&](std::size_t done, std::size_t) {
                                          steps = done;
                                          stop.abandon();
                                      }});
    EXPECT_FALSE(review.complete);
    EXPECT_EQ(steps, 1U);
}

TEST(Review, JoinsARecordsOwnCommentsOnceAndLeavesItsGameAlone) {
    const Game game = game_of(missed_open_four);
    Record record(game);
    const Line line = record.line();
    record.set_comment(line.nodes[7], "Mine.");
    const Review review = review_game(game);
    add_review(record, line, review);
    EXPECT_THAT(record.comment(line.nodes[7]), testing::StartsWith("Mine.\n\nBlack had a forced"));
    EXPECT_THAT(record.comment(line.nodes[7]), testing::EndsWith("Winning sequence: g8 f8 k8"));
    EXPECT_EQ(record.variations(line.nodes[6]).size(), 2U);
    EXPECT_EQ(record.line().game, game);

    const std::string once = write_sgf(record);
    add_review(record, line, review);
    EXPECT_EQ(write_sgf(record), once);
}

} // namespace cinque::test
