#include "core/arena/folder/merge.hpp"
#include "core/arena/match_feed.hpp"
#include "core/arena/report/match_page.hpp"
#include "core/arena/report/report.hpp"
#include "core/records/move_times.hpp"
#include "core/records/swap2_record.hpp"
#include "tests/core/arena/match_fixture.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/support/scripted_player.hpp"

#include <nlohmann/json.hpp>

namespace cinque {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

// Medium against a fixture that plays the first free point, and so loses every game.
class Swap2Matches : public test::MatchFixture {
protected:
    [[nodiscard]] MatchSetup swap2_in(std::string_view name, int points, Shard shard = {}) const {
        MatchSetup setup = setup_in(name, shard);
        setup.players[1] =
            resolve_player(test::fixture_plugin("swapper,points=" + std::to_string(points)));
        setup.player_settings.hosting = Hosting::in_process;
        setup.plan.games = 4;
        setup.plan.opening_rule = OpeningRule::swap2;
        return setup;
    }

    [[nodiscard]] Record record_in(std::string_view name, std::int64_t number) const {
        const MatchTerms terms = read_match_terms(root / name);
        return record_of(read_match_games(root / name, terms).find(number).value(), terms,
                         Schedule(terms));
    }
};

TEST_F(Swap2Matches, CreditThePlayerWhateverColourItEndsUpWith) {
    // What Medium has in game 1, which it opens, after each of the responder's three answers.
    for (const auto& [points, colour] :
         {std::pair(0, Stone::white), std::pair(1, Stone::black), std::pair(2, Stone::black)}) {
        const std::string name = std::to_string(points);
        MatchSetup setup = swap2_in(name, points);
        setup.plan.games = 2;
        const MatchResults results = play(setup);
        EXPECT_EQ(results.standings[0].as_opener, (GameTally{1, 0, 0})) << points;
        EXPECT_EQ(results.standings[0].as_responder, (GameTally{1, 0, 0}));
        EXPECT_EQ(results.standings[0].as_white.wins, colour == Stone::white ? 1 : 0);
        EXPECT_EQ(results.pairings[0].pairs, (PairCounts{0, 0, 0, 0, 1}));
        EXPECT_EQ(results.swap2.for_opener, (GameTally{1, 0, 1}));
        EXPECT_EQ(json_report(read_match_results(root / name)), json_report(results));

        const Record record = record_in(name, 1);
        EXPECT_EQ(colour == Stone::black ? record.header.black : record.header.white, "Medium");
        EXPECT_EQ(record.outcome().result, win_for(colour));
        EXPECT_EQ(swap2_of(record).value().state.colour_of(Role::opener), colour);
        EXPECT_EQ(swap2_of(record).value().state.added_two(), points == 2);
    }
}

TEST_F(Swap2Matches, SayInEveryReportThatTheHostDecided) {
    MatchPage page;
    const auto feed = std::make_shared<MatchFeed>();
    Match match(swap2_in("match", 0), MatchFeed::listener_for(feed));
    match.run();
    const MatchResults results = read_match_results(root / "match", page.listener());
    EXPECT_THAT(text_report(results),
                HasSubstr("Cinque decided for Medium. Openings from the book: 2. Colours by the "
                          "player's reports: 0. Black by default: 2."));
    EXPECT_THAT(text_report(results),
                HasSubstr("the opener scored 50.0% (2-0-2), from 3 different openings."));
    const auto report = nlohmann::json::parse(json_report(results));
    EXPECT_EQ(report["players"][0]["swap2"]["decided_by"]["book"], 2);
    EXPECT_EQ(report["players"][1]["swap2"]["decided_by"]["player"], 4);
    EXPECT_EQ(report["swap2"]["answers"]["black"], 4);
    EXPECT_THAT(
        page.html(results),
        HasSubstr(
            R"("players":[1,0],"result":"White wins","swap2":["Cinque opened for Medium, from its book.","swapper took Black."])"));
    EXPECT_THAT(text_of("match/games.sgf"), HasSubstr("CQS[black]"));

    const Schedule schedule(results.terms);
    EXPECT_TRUE((GameFilter{0, {}, GameKind::wins}.accepts(feed->summary(0).value(), schedule)));
    EXPECT_EQ(feed->summary(0).value().seats(schedule).white, 0U);
}

TEST_F(Swap2Matches, GrowAndMergeIntoTheGamesOfAWholeMatch) {
    play(swap2_in("whole", 2));
    MatchSetup setup = swap2_in("grown", 2);
    setup.plan.games = 1;
    play(setup);
    MatchSetup resumed = setup_from_folder(root / "grown", catalogue);
    resumed.plan.games = 4;
    play(resumed);
    EXPECT_EQ(games_in("grown"), games_in("whole"));

    play(swap2_in("1", 2, {1, 2}));
    play(swap2_in("2", 2, {2, 2}));
    merge_shards(std::vector{root / "1", root / "2"}, root / "merged");
    EXPECT_EQ(games_in("merged"), games_in("whole"));

    setup.plan = {.games = 4};
    EXPECT_THAT(refusal(setup), HasSubstr(R"("opening-rule" is "swap2" there, and "none" here)"));
    resumed.plan.openings = "book.txt";
    EXPECT_THAT(refusal(resumed), HasSubstr("takes no book"));
}

TEST_F(Swap2Matches, BlameAForfeitInTheOpeningOnWhoeverWasToDecide) {
    // The second adds two stones, and the first, which may only pick a colour, tries that too.
    MatchSetup setup = swap2_in("match", 2);
    setup.players[0] = setup.players[1];
    setup.plan.games = 1;
    std::string command;
    Match(setup, {.forfeited = [&](const ForfeitNotice& notice) { command = notice.command; }})
        .run();
    const MatchResults results = read_match_results(root / "match");
    EXPECT_EQ(results.standings[0].forfeits(), 1);
    EXPECT_EQ(results.standings[1].as_responder, (GameTally{1, 0, 0}));
    EXPECT_THAT(command, testing::AllOf(HasSubstr(" a1b1c1d1e1 "), testing::EndsWith(" --swap2")));
}

TEST_F(Swap2Matches, AreFinishedInBothRolesByAPluginOfTheFirstRelease) {
    MatchSetup setup = swap2_in("match", 0);
    setup.players[0] = resolve_player(to_utf8(test::fixture_file("frozen-greedy")));
    setup.player_settings.hosting = Hosting::automatic;
    setup.plan.limits = {.time_left = 1h, .increment = 1s};
    const Standing frozen = play(setup).standings[0];
    EXPECT_EQ(frozen.as_opener.games(), 2);
    EXPECT_EQ(frozen.as_responder.games(), 2);
    EXPECT_EQ(frozen.forfeits(), 0);
    EXPECT_EQ(time_control(record_in("match", 1)), (TimeControl{1h, 1s}));
}

TEST(Swap2Game, LeavesEachPlayerItsOwnClockWhenTheColoursChangeHands) {
    std::vector<Request> asked; // Of the opener.
    const auto first_free = [](const Request& request, const Watch&) {
        return request.position.board().free_points().front();
    };
    test::ScriptedPlayer opener([&](const Request& request, const Watch& watch) {
        asked.push_back(request);
        return first_free(request, watch);
    });
    test::ScriptedPlayer responder(first_free); // The host takes Black for it.
    Game game;
    MatchControl control;
    std::vector<Role> movers;
    const PlayDetails details = play_game(
        game,
        {{opener, {.time_left = 100h}}, {responder, {.time_left = 1h}}, 7, OpeningRule::swap2},
        control, {.moved = [&](Role by, const Thought&) { movers.push_back(by); }});
    EXPECT_TRUE(game.is_over());
    EXPECT_EQ(details.swap2.at(1).by, Role::responder);
    EXPECT_TRUE(are_seats_swapped(opening_after(details.swap2)));
    EXPECT_EQ(movers.at(0), Role::opener);
    EXPECT_EQ(movers.at(1), Role::responder);
    EXPECT_EQ(asked.at(0).position.stones().size(), 3U);
    EXPECT_EQ(asked.at(0).limits.time_left, 100h);
}

} // namespace
} // namespace cinque
