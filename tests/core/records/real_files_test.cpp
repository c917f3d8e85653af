#include "core/records/game_file.hpp"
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
        const std::vector<FoundGame> games = open_game_file(shared_path("records/" + row[0])).games;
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

TEST(RealFiles, SloppyOnesGiveAllTheirMoves) {
    SKIP_WITHOUT_SHARED("inputs/README.md");
    for (const auto& [name, moves] : {std::pair{"stray-paren.sgf", "h8i7j6k5"},
                                      {"early-bracket.sgf", "h8i7j6k5"},
                                      {"cut.psq", "h8i7"},
                                      {"no-charset.sgf", "h8i7"},
                                      {"bracket-in-name.sgf", "h8i9h9"},
                                      {"bracket-in-comment.sgf", "h8i9h9"},
                                      {"no-first-semicolon.sgf", "h8i9h9"},
                                      {"stray-dashes.sgf", "h8i9h9h10"},
                                      {"digit-in-property.sgf", "h8h9h6i10g9"},
                                      {"resign-as-move.sgf", "h8i9h9"},
                                      {"moves-result.txt", "h8i9j10g7"},
                                      {"gomocalc-url.txt", "h8i9j10"},
                                      {"playok-url.txt", "h8i9j10"},
                                      {"playok.txt", "e4k7g11j8i9k9k8l10"},
                                      {"renlib-plain.lib", "h8h9f9i11h10i8i9j8i10j11j10"},
                                      {"renlib-comments.lib", "h8g7"}}) {
        EXPECT_EQ(reading(read_file(shared_path(std::string("inputs/") + name), mebibyte)), moves)
            << name;
    }
}

} // namespace
} // namespace cinque::test
