#include "core/arena/report/findings.hpp"
#include "core/arena/report/progress.hpp"
#include "core/arena/report/report.hpp"
#include "core/arena/scoreboard.hpp"
#include "core/text/strings.hpp"
#include "tests/core/arena/match_terms.hpp"

#include <gmock/gmock.h>

namespace cinque {
namespace {

using testing::HasSubstr;
using testing::Not;

// One letter for each game: 'b' or 'w' for the winner, 'd' for a draw, 't' for Black's loss on
// time. The games differ in their moves, unless `repeated`.
MatchResults results_of(std::string_view games, const std::vector<std::string>& names = {"A", "B"},
                        bool repeated = false) {
    Scoreboard scoreboard(test::terms_for(names, {}));
    for (int number = 1; const char letter : games) {
        PlayedGame game{number, {{repeated ? 0 : number, 0}}};
        game.result =
            letter == 'd' ? Result::draw : win_for(letter == 'b' ? Stone::black : Stone::white);
        if (letter == 't') {
            game.forfeit = Fault{FaultKind::time};
        }
        scoreboard.add(game);
        ++number;
    }
    return scoreboard.results();
}

TEST(Report, GivesTheTableTheIntervalTheColoursAndTheForfeits) {
    EXPECT_EQ(text_report(results_of("bwbbbwtbbdbw")),
              "Unfinished: 12 of 100 games, 15×15, freestyle\n"
              "\n"
              "Player  Wins  Draws  Losses  Score  As Black  As White  Forfeits\n"
              "A          8      1       3  70.8%     5-0-1     3-1-2         1\n"
              "B          3      1       8  29.2%     2-1-3     1-0-5         0\n"
              "\n"
              "A is +154 Elo against B (95% interval: -93 to +423).\n"
              "The likelihood that A is the stronger is 88.6%.\n"
              "Wins for Black: 7. Wins for White: 4. Draws: 1.\n"
              "A forfeited 1 game: out of time.\n");
}

TEST(Report, IsHonestAboutSweepsDrawsAndTooFewGames) {
    EXPECT_THAT(text_report(results_of("wbwbwbwbwbwbwbwbwbwb")),
                HasSubstr("B is at least +140 Elo against A."));
    EXPECT_THAT(text_report(results_of("dddd")), HasSubstr("Every game was a draw."));
    EXPECT_THAT(text_report(results_of("b")), HasSubstr("There is no Elo difference"));
    EXPECT_THAT(text_report(results_of("bwwbbbbb")), HasSubstr("interval: -268 to +268)"));
}

TEST(Report, NeverShowsNanOrInf) {
    for (const std::string_view games : {"", "b", "bw", "wb", "dd", "bwwb", "bwbwbw", "dddddd"}) {
        for (const MatchResults& results :
             {results_of(games), results_of(games, {"A", "B", "C"})}) {
            std::string all = text_report(results) + json_report(results) + csv_report(results);
            all = to_lower(all.substr(all.find('\n'))); // The title may say "Unfinished".
            EXPECT_THAT(all, testing::AllOf(Not(HasSubstr("nan")), Not(HasSubstr("inf")))) << games;
        }
    }
}

TEST(Report, RanksThreePlayersAndCrossesThem) {
    const ResultTable table = cross_table(results_of("wbwbwd", {"A", "B", "C"}));
    EXPECT_EQ(table.rows, (std::vector<std::vector<std::string>>{{"C", "", "1-1-0", "2-0-0"},
                                                                 {"B", "0-1-1", "", "2-0-0"},
                                                                 {"A", "0-0-2", "0-0-2", ""}}));
}

TEST(Report, WarnsOfRepeatedGames) {
    EXPECT_TRUE(warnings(results_of("bbbbbb")).empty());
    EXPECT_THAT(render(warnings(results_of("bbbbbb", {"A", "B"}, true)).at(0)),
                HasSubstr("4 of the 6 games repeat"));
}

TEST(Report, KeepsANameFromBecomingAFormula) {
    const auto cell_of = [](const std::string& name) {
        const std::string table = csv_report(results_of("", {name, "B"}));
        const std::size_t start = table.find('\n') + 1;
        return table.substr(start, table.find(",0,0,", start) - start);
    };
    EXPECT_EQ(cell_of("=1+1"), "\"'=1+1\"");
    EXPECT_EQ(cell_of("+1"), "\"'+1\"");
    EXPECT_EQ(cell_of(" -1"), "\" '-1\"");
    EXPECT_EQ(cell_of("\t@SUM(A1)"), "\"\t'@SUM(A1)\"");
    EXPECT_EQ(cell_of("a;=1"), "\"a;'=1\"");
    EXPECT_EQ(cell_of("Deep-5, \"new\""), "\"Deep-5, \"\"new\"\"\"");
}

TEST(Report, TellsTheTimeLeft) {
    using std::chrono::seconds;
    EXPECT_EQ(render(time_left(10, seconds(5), 130, false)), "1:05 left");
    EXPECT_EQ(render(time_left(1, seconds(1), 3605, true)), "at most 1:00:05 left");
    EXPECT_TRUE(time_left(0, seconds(5), 10, false).empty());
}

} // namespace
} // namespace cinque
