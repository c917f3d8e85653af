#include "core/arena/game_filter.hpp"
#include "core/arena/result_counter.hpp"
#include "core/arena/schedule.hpp"
#include "tests/core/arena/match_terms.hpp"

#include <gtest/gtest.h>

#include <set>

namespace cinque {
namespace {

// For each game: Black, White and the round.
std::string outline_of(const MatchTerms& terms) {
    const Schedule schedule(terms);
    std::string text;
    for (std::int64_t number = 1; number <= schedule.total(); ++number) {
        const ScheduledGame game = schedule.game(number);
        text += terms.entrants[game.black].name + terms.entrants[game.white].name +
                std::to_string(game.round) + ' ';
    }
    return text;
}

TEST(Schedule, PlaysEachOpeningTwiceWithColoursSwapped) {
    EXPECT_EQ(outline_of(test::terms_for({"A", "B"}, {.games = 4})), "AB0 BA0 AB1 BA1 ");
}

TEST(Schedule, LetsAllMeetAllOrOneMeetAll) {
    EXPECT_EQ(outline_of(test::terms_for({"A", "B", "C"}, {.games = 3})),
              "AB0 BA0 AC0 CA0 BC0 CB0 AB1 AC1 BC1 ");
    EXPECT_EQ(outline_of(test::terms_for({"A", "B", "C"}, {.gauntlet = true, .games = 2})),
              "AB0 BA0 AC0 CA0 ");
}

TEST(Schedule, GivesEachGameToExactlyOneShard) {
    for (const int games : {1, 2, 7, 10}) {
        for (const int shards : {1, 2, 3, 7, 40}) {
            std::vector<int> owners(static_cast<std::size_t>(3 * games));
            for (int index = 1; index <= shards; ++index) {
                const Schedule schedule(
                    test::terms_for({"A", "B", "C"}, {.games = games, .shard = {index, shards}}));
                std::int64_t share = 0;
                for (std::int64_t number = -1; number <= schedule.total() + 2; ++number) {
                    if (schedule.includes(number)) {
                        ++share;
                        ++owners.at(static_cast<std::size_t>(number - 1));
                    }
                }
                EXPECT_EQ(schedule.share(), share);
            }
            EXPECT_EQ(owners, std::vector<int>(owners.size(), 1));
        }
    }
}

TEST(Schedule, FindsEachGameByItsSeatsAndRound) {
    for (const bool gauntlet : {false, true}) {
        const Schedule schedule(
            test::terms_for({"A", "B", "C", "D", "E"}, {.gauntlet = gauntlet, .games = 5}));
        for (std::int64_t number = 1; number <= schedule.total(); ++number) {
            const ScheduledGame game = schedule.game(number);
            EXPECT_EQ(schedule.number_of(game.black, game.white, game.round), number);
        }
        EXPECT_EQ(schedule.number_of(1, 0, 2), 0); // The odd game has no return game.
        EXPECT_EQ(schedule.number_of(0, 5, 0), 0);
        EXPECT_EQ(schedule.number_of(2, 2, 0), 0);
        EXPECT_EQ(schedule.number_of(1, 2, 0) == 0, gauntlet);
    }
}

TEST(Schedule, GivesEachPairingOfALeagueOpeningsAndSeedsOfItsOwn) {
    const Schedule schedule(test::terms_for(std::vector<std::string>(16), {.games = 4}));
    std::set<std::size_t> openings;
    std::set<std::uint64_t> seeds;
    for (std::int64_t number = 1; number <= schedule.total(); ++number) {
        openings.insert(schedule.opening_of(schedule.game(number), 500));
        seeds.insert(schedule.game(number).seed);
    }
    EXPECT_EQ(openings.size(), 240U);
    EXPECT_EQ(seeds.size(), 480U);

    std::set<std::size_t> of_short_book;
    for (std::int64_t number = 1; number <= 240; ++number) {
        of_short_book.insert(schedule.opening_of(schedule.game(number), 120));
    }
    EXPECT_EQ(of_short_book.size(), 120U);
}

TEST(GameFilter, SeesWinsAndLossesFromThePlayersSide) {
    const Schedule schedule(test::terms_for({"A", "B", "C"}, {.games = 2}));
    // AB BA AC CA BC CB: White forfeits game 2, game 6 is drawn, and Black wins the rest.
    const auto accepted = [&](const GameFilter& filter) {
        std::string numbers;
        for (std::int64_t number = 1; number <= 6; ++number) {
            const GameSummary game{number, 9, number == 6 ? Result::draw : Result::black_wins,
                                   number == 2 ? std::optional(FaultKind::crash) : std::nullopt};
            numbers += filter.accepts(game, schedule) ? std::to_string(number) : "";
        }
        return numbers;
    };
    EXPECT_EQ(accepted({}), "123456");
    EXPECT_EQ(accepted({2}), "3456");
    EXPECT_EQ(accepted({2, 0}), "34");
    EXPECT_EQ(accepted({2, {}, GameKind::wins}), "4");
    EXPECT_EQ(accepted({2, {}, GameKind::losses}), "35");
    EXPECT_EQ(accepted({{}, 2, GameKind::wins}), "35");
    EXPECT_EQ(accepted({.kind = GameKind::draws}), "6");
    EXPECT_EQ(accepted({.kind = GameKind::forfeits}), "2");
}

TEST(ResultCounter, GivesEachPlayerTheTimeOfItsOwnMoves) {
    using namespace std::chrono_literals;
    ResultCounter counter(test::terms_for({"A", "B"}, {.games = 2}));
    counter.add({1, {{0, 0}}, 1, Result::draw, {}, {{1ms}, {10ms}, {3ms, true}}, {500, 70}});
    counter.add({2, {}, 0, Result::draw, {}, {{5ms}}, {90, std::nullopt}});
    const Usage first = counter.results().standings[0].usage;
    const Usage second = counter.results().standings[1].usage;
    EXPECT_EQ(first.mean_move(), 10ms);
    EXPECT_EQ(first.late_moves, 0);
    EXPECT_EQ(first.peak_memory, 500);
    EXPECT_EQ(second.mean_move(), 3ms);
    EXPECT_EQ(second.longest_move, 5ms);
    EXPECT_EQ(second.late_moves, 1);
    EXPECT_EQ(second.peak_memory, 90);
}

TEST(ResultCounter, CountsEachGameOnceAndPairsThemInAnyOrder) {
    ResultCounter counter(test::terms_for({"A", "B"}, {.games = 5}));
    EXPECT_TRUE(counter.add({.number = 4, .result = Result::white_wins}));
    EXPECT_TRUE(counter.add({.number = 1, .result = Result::white_wins}));
    EXPECT_TRUE(counter.add({.number = 5, .result = Result::black_wins}));
    EXPECT_TRUE(counter.add({.number = 3, .result = Result::draw}));
    EXPECT_FALSE(counter.add({.number = 3, .result = Result::black_wins}));
    EXPECT_FALSE(counter.add({.number = 6, .result = Result::draw}));
    EXPECT_FALSE(counter.is_complete());
    EXPECT_TRUE(counter.add({.number = 2, .result = Result::white_wins}));

    const MatchResults results = counter.results();
    EXPECT_TRUE(results.is_complete());
    EXPECT_EQ(results.pairings[0].pairs, (PairCounts{0, 0, 1, 1, 0}));
    EXPECT_EQ(results.standings[0].as_black, (GameTally{1, 1, 1}));
    EXPECT_EQ(results.standings[0].as_white, (GameTally{2, 0, 0}));
    EXPECT_EQ(results.standings[1].total(), (GameTally{1, 1, 3}));
}

TEST(ResultCounter, FeedsAnSprtInTheScheduleOrderAndNothingAfterItsVerdict) {
    ResultCounter counter(test::terms_for({"A", "B"}, {.games = 100, .sprt = Sprt{0, 200}}));
    for (std::int64_t number = 100; number >= 1; --number) {
        EXPECT_EQ(counter.results().games(), 0);
        counter.add({.number = number, .result = Result::draw});
    }
    // Each drawn pair adds log(2 * (1 - 0.7597)) = -0.733, and the bound is -2.944.
    EXPECT_EQ(counter.results().games(), 10);
    EXPECT_EQ(counter.results().sprt->verdict, SprtVerdict::h0);
}

TEST(FingerprintSet, RemembersAcrossItsMerges) {
    FingerprintSet set;
    for (const bool is_new : {true, false}) {
        for (std::uint64_t value = 0; value < 3000; ++value) {
            ASSERT_EQ(set.insert(value * 0x9E3779B97F4A7C15U), is_new);
        }
    }
}

TEST(Fingerprint, HasThePublishedCheckValueOfItsCrc) {
    EXPECT_EQ(fingerprint("123456789"), "995dc9bbdf1939fa");
}

} // namespace
} // namespace cinque
