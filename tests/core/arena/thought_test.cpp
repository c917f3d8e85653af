#include "core/arena/folder/journal.hpp"
#include "core/arena/quantities.hpp"
#include "core/arena/report/thought_words.hpp"
#include "core/game/notation.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/text/error.hpp"
#include "tests/core/arena/match_terms.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque {
namespace {

using namespace std::chrono_literals;

Thought thought_with(const Report& report) {
    return {1ms, false, report};
}

TEST(Thoughts, GoThroughTheJournalIntoTheGamesComments) {
    const MatchTerms terms = test::terms_for({"A", "B"}, {});
    const Schedule schedule(terms);
    const Report deep{.depth = 8,
                      .nodes = 1500,
                      .score = -35,
                      .win_probability = 0.62,
                      .line = parse_points("i9a15")};
    const PlayedGame played{
        .number = 3,
        .moves = parse_points("h8i9j10k11l12"),
        .opening_length = 1,
        .result = Result::draw,
        .thoughts = {{12'400us, false, deep}, {42us}, thought_with({.proven = -3}), {11s, true}},
        .peak_memory = {std::nullopt, 5'000'000'000}};
    const test::TemporaryFolder folder;
    write_file(folder / "journal", journal_line(played, schedule, terms.plan));

    EXPECT_FALSE(JournalReader(folder / "journal", terms).find(4));
    const PlayedGame read = JournalReader(folder / "journal", terms).find(3).value();
    EXPECT_EQ(read.peak_memory, played.peak_memory);
    const std::string sgf = write_sgf(record_of(read, terms, schedule));
    for (const char* const node :
         {"W[ig]C[12 ms, depth 8, score -35, chance 62%, 1500 nodes: i9 a15]", "B[jf]C[0.042 ms]",
          "W[ke]C[1.0 ms, loses in 3]", "B[ld]C[11.0 s (late)]"}) {
        EXPECT_THAT(sgf, testing::HasSubstr(node));
    }
}

TEST(Opinions, AreAllSeenFromBlacksSide) {
    // After an opening of three stones, White thinks first.
    const std::vector thoughts{
        thought_with({.win_probability = 0.75}), thought_with({.depth = 2, .score = -50}),
        Thought(), thought_with({.depth = 2, .score = 1'000'000}), thought_with({.proven = -2})};
    const std::vector<Opinion> white = opinions_of(Stone::white, thoughts, 3);
    ASSERT_EQ(white.size(), 2U);
    EXPECT_EQ(std::pair(white[0].move, white[0].for_black), std::pair(std::size_t{4}, 0.25));
    EXPECT_EQ(std::pair(white[1].move, white[1].for_black), std::pair(std::size_t{8}, 1.0));

    const std::vector<Opinion> black = opinions_of(Stone::black, thoughts, 3);
    ASSERT_EQ(black.size(), 2U);
    EXPECT_TRUE(black[0].is_scaled);
    EXPECT_EQ(black[0].for_black, 0.375);
    EXPECT_GT(black[1].for_black, 0.99);
}

TEST(Memory, IsReadAsPeopleTypeIt) {
    for (const char* const typed : {"73400320", "70M", "70m", "70MB", "70 MiB", "71680K"}) {
        EXPECT_EQ(parse_bytes(typed), 73'400'320) << typed;
    }
    EXPECT_EQ(parse_bytes("1.5G"), 1'610'612'736);
    for (const char* const typed :
         {"", "M", "0", "0M", "-1", "1.5", "70X", "1,5G", "99999999999T"}) {
        EXPECT_THROW(parse_bytes(typed), UsageError) << typed;
    }
    EXPECT_EQ(format_bytes(73'400'320), "70 MB");
    EXPECT_EQ(format_bytes(1'610'612'736), "1.5 GB");
}

TEST(TimeOdds, MultiplyTimesAndNodesButNotMemory) {
    MatchTerms terms = test::terms_for({"A", "B"}, {.limits = {100ms, 1000ms, 0ms, 2, 64}});
    terms.entrants[0].time_odds = 8;
    terms.entrants[1].time_odds = 0.1;
    EXPECT_EQ(terms.limits_of(0), (Limits{800ms, 8000ms, 0ms, 16, 64}));
    EXPECT_EQ(terms.limits_of(1), (Limits{10ms, 100ms, 0ms, 1, 64}));
}

} // namespace
} // namespace cinque
