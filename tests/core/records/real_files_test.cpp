#include "tests/core/records/readings.hpp"
#include "tests/support/shared_data.hpp"

namespace cinque::test {
namespace {

TEST(RealFiles, GiveWhatTheirTableExpects) {
    SKIP_WITHOUT_SHARED("records/expected.tsv");
    const auto rows = shared_table("records/expected.tsv");
    ASSERT_FALSE(rows.empty());
    for (const std::vector<std::string>& row : rows) {
        SCOPED_TRACE(row.at(0));
        const std::string& expected = row.at(5);
        if (expected == "book") {
            continue; // Opening books have a reader of their own, in the arena.
        }
        const std::vector<FoundGame> games = open_games(shared_path("records/" + row[0]));
        EXPECT_EQ(std::to_string(games.size()), row[4]);
        for (const FoundGame& game : games) {
            ASSERT_TRUE(game.record) << game.error;
            const std::string saved = write_game(*game.record, Format::sgf);
            EXPECT_TRUE(write_game(record_of(saved), Format::sgf) == saved);
        }
        const Record& first = *games[0].record;
        EXPECT_EQ(std::to_string(first.header.size), row[3]);
        EXPECT_EQ(moves_of(first.line()), row.at(6));
        EXPECT_EQ(first.header.view_only, expected == "view-only");
    }
}

} // namespace
} // namespace cinque::test
