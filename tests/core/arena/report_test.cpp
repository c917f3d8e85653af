#include "core/arena/report/elo_axis.hpp"
#include "core/arena/report/findings.hpp"
#include "core/arena/report/match_page.hpp"
#include "core/arena/report/progress.hpp"
#include "core/arena/report/report.hpp"
#include "core/arena/report/tables.hpp"
#include "core/arena/result_counter.hpp"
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
                        bool repeated = false, const ResultCounter::Listener& listener = {}) {
    ResultCounter counter(test::terms_for(names, {}), listener);
    for (int number = 1; const char letter : games) {
        PlayedGame game{number, {{repeated ? 0 : number, 0}}};
        game.result =
            letter == 'd' ? Result::draw : win_for(letter == 'b' ? Stone::black : Stone::white);
        if (letter == 't') {
            game.forfeit = Fault{FaultKind::time, verbatim(names[0])};
        }
        counter.add(game);
        ++number;
    }
    return counter.results();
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
    EXPECT_EQ(table.rows,
              (std::vector<std::vector<std::string>>{{"1", "C", "", "1-1-0", "2-0-0"},
                                                     {"2", "B", "0-1-1", "", "2-0-0"},
                                                     {"3", "A", "0-0-2", "0-0-2", ""}}));
}

TEST(Report, LetsEqualPlayersShareARank) {
    const MatchResults results = results_of("wbwbdd", {"A", "B", "C"});
    EXPECT_EQ(standings_table(results, {Column::rank, Column::name}).rows,
              (std::vector<std::vector<std::string>>{{"1", "B"}, {"1", "C"}, {"3", "A"}}));
}

TEST(Report, ShowsAShortSweepAsAWinInWordsAndInThePlot) {
    for (const bool first_wins : {true, false}) {
        const MatchResults results = results_of(first_wins ? "bwbw" : "wbwb");
        EXPECT_THAT(text_report(results),
                    HasSubstr(std::string(first_wins ? "A" : "B") +
                              " won all 4 games: too few to measure the gap."));
        const std::vector<EloPoint> points{{4, estimate_elo(results.pairings[0].pairs).value()}};
        const EloAxis axis = axis_for(points, 6);
        EXPECT_EQ(axis.share(plotted_elo(points[0].estimate)), first_wins ? 1 : 0);
        EXPECT_EQ(axis.highest > -axis.lowest, first_wins);
    }
    EXPECT_THAT(text_report(results_of("bwbww")), HasSubstr("A won every pair of games: too few"));
}

TEST(Report, WarnsOfALeagueOnOneOpening) {
    EXPECT_THAT(render(warnings(results_of("bbbbbb", {"A", "B", "C"})).at(0)),
                HasSubstr("All 6 games began with the same opening"));
}

TEST(MatchPage, KeepsNamesAsTextEverywhere) {
    const std::string name = "</script><!--<b a='1' c=\"2\">&amp;";
    for (const std::vector<std::string>& names :
         {std::vector<std::string>{name, "B"}, {name, "B", "C"}}) {
        MatchPage page;
        const MatchResults results = results_of("tbwdbb", names, false, page.listener());
        const std::string html = page.html(results);
        EXPECT_THAT(html, testing::AllOf(Not(HasSubstr("<b a")), Not(HasSubstr("<!--")),
                                         Not(HasSubstr("src=")), Not(HasSubstr("http:")),
                                         Not(HasSubstr("https:"))));
        EXPECT_THAT(
            html,
            HasSubstr("&#60;/script&#62;&#60;!--&#60;b a=&#39;1&#39; c=&#34;2&#34;&#62;&#38;amp;"));
        EXPECT_THAT(html, HasSubstr(R"("\u003c/script>\u003c!--\u003cb a=)"));
        EXPECT_THAT(html, HasSubstr("href=\"#game-1\""));
        EXPECT_THAT(html, HasSubstr("class=\"dot\""));
    }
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
