#include "core/arena/schedule.hpp"
#include "core/arena/scoreboard.hpp"
#include "tests/core/arena/match_terms.hpp"

#include <gtest/gtest.h>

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

TEST(Scoreboard, CountsEachGameOnceAndPairsThemInAnyOrder) {
    Scoreboard scoreboard(test::terms_for({"A", "B"}, {.games = 5}));
    EXPECT_TRUE(scoreboard.add({.number = 4, .result = Result::white_wins}));
    EXPECT_TRUE(scoreboard.add({.number = 1, .result = Result::white_wins}));
    EXPECT_TRUE(scoreboard.add({.number = 5, .result = Result::black_wins}));
    EXPECT_TRUE(scoreboard.add({.number = 3, .result = Result::draw}));
    EXPECT_FALSE(scoreboard.add({.number = 3, .result = Result::black_wins}));
    EXPECT_FALSE(scoreboard.add({.number = 6, .result = Result::draw}));
    EXPECT_FALSE(scoreboard.is_complete());
    EXPECT_TRUE(scoreboard.add({.number = 2, .result = Result::white_wins}));

    const MatchResults results = scoreboard.results();
    EXPECT_TRUE(results.is_complete());
    EXPECT_EQ(results.pairings[0].pairs, (PairCounts{0, 0, 1, 1, 0}));
    EXPECT_EQ(results.standings[0].as_black, (GameTally{1, 1, 1}));
    EXPECT_EQ(results.standings[0].as_white, (GameTally{2, 0, 0}));
    EXPECT_EQ(results.standings[1].total(), (GameTally{1, 1, 3}));
}

TEST(Scoreboard, FeedsAnSprtInTheScheduleOrderAndNothingAfterItsVerdict) {
    Scoreboard scoreboard(test::terms_for({"A", "B"}, {.games = 100, .sprt = Sprt{0, 200}}));
    for (std::int64_t number = 100; number >= 1; --number) {
        EXPECT_EQ(scoreboard.results().games(), 0);
        scoreboard.add({.number = number, .result = Result::draw});
    }
    // Each drawn pair adds log(2 * (1 - 0.7597)) = -0.733, and the bound is -2.944.
    EXPECT_EQ(scoreboard.results().games(), 10);
    EXPECT_EQ(scoreboard.results().sprt->verdict, SprtVerdict::h0);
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
