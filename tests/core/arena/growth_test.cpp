#include "core/arena/folder/merge.hpp"
#include "core/arena/folder/terms_file.hpp"
#include "core/text/strings.hpp"
#include "tests/core/arena/match_fixture.hpp"
#include "tests/released/samples.hpp"

#include <nlohmann/json.hpp>

namespace cinque {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class GrowingMatches : public test::MatchFixture {
protected:
    [[nodiscard]] std::size_t lines_in(const std::string& folder) const {
        return split(text_of(folder + "/journal.tsv"), '\n').size() - 1;
    }

    // A copy of the sample that today's builds can resume, and the setup that does.
    [[nodiscard]] MatchSetup adopt(const std::string& sample) const {
        std::filesystem::copy(released / sample, root / sample);
        MatchSetup setup = setup_from_folder(root / sample, catalogue);
        nlohmann::json terms = nlohmann::json::parse(text_of(sample + "/match.json"));
        for (nlohmann::json& player : terms.at("players")) {
            player["hash"] = PinnedPlayers(setup).entrants().front().file_hash;
        }
        write_file(root / sample / "match.json", terms.dump());
        return setup;
    }

    const test::ReleasedSamples released;
};

TEST_F(GrowingMatches, PlayOnlyWhatIsMissingAndEndAsOneAskedForWhole) {
    MatchSetup setup = setup_in("grown");
    setup.plan.games = 3;
    play(setup);
    const std::string first_games = text_of("grown/journal.tsv");
    setup.players.push_back(catalogue.resolve("medium,name=Third"));
    EXPECT_EQ(play(setup).games(), 9);
    setup.plan.games = 4;
    setup.players.push_back(catalogue.resolve("easy,name=Fourth"));
    EXPECT_EQ(play(setup).games(), 24);
    EXPECT_THAT(text_of("grown/journal.tsv"), StartsWith(first_games));
    EXPECT_EQ(lines_in("grown"), 24U);

    setup.folder = root / "whole";
    play(setup);
    EXPECT_EQ(games_in("grown"), games_in("whole"));
}

TEST_F(GrowingMatches, KeepTheirPlayersPlacesWhereverANewcomerIsGiven) {
    MatchSetup setup = setup_in("grown");
    setup.players.push_back(setup.players[1]);
    setup.time_odds = {1, 2, 3};
    setup.plan.games = 1;
    play(setup);
    const std::string first_games = text_of("grown/journal.tsv");
    MatchSetup whole = setup;
    setup.players.insert(setup.players.begin() + 1, catalogue.resolve("easy,name=Late"));
    setup.time_odds = {1, 4, 2, 3};
    const MatchTerms terms = play(setup).terms;
    EXPECT_EQ(terms.entrants[3].name, "Late");
    EXPECT_EQ(terms.entrants[3].time_odds, 4);
    EXPECT_EQ(play(setup).games(), 6);
    EXPECT_THAT(text_of("grown/journal.tsv"), StartsWith(first_games));
    EXPECT_EQ(lines_in("grown"), 6U);

    whole.players.push_back(setup.players[1]);
    whole.time_odds.push_back(4);
    whole.folder = root / "whole";
    play(whole);
    EXPECT_EQ(games_in("grown"), games_in("whole"));
}

TEST_F(GrowingMatches, TellANewBuildFromANewcomer) {
    MatchSetup setup = setup_in("match");
    setup.plan.games = 1;
    play(setup);
    setup.players[0] = catalogue.resolve("easy,name=Late");
    EXPECT_THAT(refusal(setup), HasSubstr("Its place needs "));

    setup.players.push_back(catalogue.resolve("medium,name=Renamed"));
    rebuild(setup.players[2]);
    EXPECT_THAT(refusal(setup), HasSubstr("--replace Medium puts this player's games aside"));
    setup.replace = {"Medium"};
    EXPECT_THAT(play(setup).terms.names(), ElementsAre("Medium", "Easy", "Late"));
}

TEST_F(GrowingMatches, NeverChangeWhoIsUnderTest) {
    MatchSetup gauntlet = setup_in("gauntlet");
    gauntlet.plan.gauntlet = true;
    MatchSetup sprt = setup_in("sprt");
    sprt.plan.sprt = Sprt{.elo0 = 0, .elo1 = 10};
    for (MatchSetup setup : {gauntlet, sprt}) {
        setup.plan.games = 2;
        play(setup);
        std::swap(setup.players[0], setup.players[1]);
        EXPECT_THAT(refusal(setup), HasSubstr("in place of Easy"));
    }
}

TEST_F(GrowingMatches, KeepDamagedLinesWhenABuildIsReplaced) {
    MatchSetup setup = setup_in("match");
    setup.players.push_back(catalogue.resolve("easy,name=Third"));
    setup.plan.games = 1;
    play(setup);
    const std::string journal = text_of("match/journal.tsv");
    const std::string kept = journal.substr(0, journal.find('\n') + 1);
    const std::string theirs = journal.substr(kept.size());
    write_file(root / "match/journal.tsv", "first\n" + kept + "second\n" + theirs + "4\ttorn");
    rebuild(setup.players[2]);
    setup.replace = {"Third"};
    EXPECT_EQ(Match(setup).results().games(), 1);
    EXPECT_THAT(text_of("match/journal.tsv"), StartsWith("first\n" + kept + "second\n4\ttorn\n"));
    EXPECT_EQ(text_of("match/replaced/1/journal.tsv"), theirs);
    EXPECT_EQ(play(setup).games(), 3);
    EXPECT_THAT(render(journal_damage(root / "match")), StartsWith("3 lines"));
}

TEST_F(GrowingMatches, NeverShrink) {
    MatchSetup setup = setup_in("match");
    setup.players.push_back(setup.players[1]);
    setup.plan.games = 2;
    play(setup);
    setup.plan.games = 1;
    EXPECT_THAT(refusal(setup), HasSubstr("\"games\" is 2 there, and 1 here"));
    EXPECT_THAT(refusal(setup_in("match")), HasSubstr("It has 3 players, not 2."));
}

TEST_F(GrowingMatches, SayWhichPlayerIsMissingAndWhyItNoLongerLoads) {
    MatchSetup setup = setup_in("match");
    setup.players.push_back(catalogue.resolve("hard,name=Third"));
    setup.plan.games = 1;
    play(setup);
    setup.players.pop_back();
    setup.left_out = {{"third.so", verbatim("It is damaged.")}};
    EXPECT_THAT(refusal(setup), HasSubstr("third.so is left out. It is damaged.\nIt has 3 players, "
                                          "not 2. It cannot go on without Third."));
    setup.players.push_back(catalogue.resolve("easy,name=Newcomer"));
    EXPECT_THAT(refusal(setup), HasSubstr("third.so is left out. It is damaged."));
}

TEST_F(GrowingMatches, ReplaceABuildOnlyByNameAndKeepItsGamesAside) {
    MatchSetup setup = setup_in("match");
    setup.players.push_back(catalogue.resolve("easy,name=Third one"));
    setup.plan.games = 2;
    play(setup);
    const std::string old_hash = read_match_terms(root / "match").entrants[2].file_hash;
    rebuild(setup.players[2]);
    EXPECT_THAT(refusal(setup), HasSubstr("another build of Third one"));
    setup.replace = {"Easy"};
    EXPECT_THAT(refusal(setup), HasSubstr("--replace"));
    setup.replace = {"Third"};
    EXPECT_THAT(refusal(setup), HasSubstr("The players are: Medium, Easy, Third one."));
    EXPECT_FALSE(exists(root / "match/replaced"));

    setup.replace = {"Third one"};
    EXPECT_EQ(Match(setup).results().games(), 2);
    const MatchResults aside = read_match_results(root / "match/replaced/1");
    EXPECT_EQ(aside.games(), 4);
    EXPECT_EQ(aside.standings[2].total().games(), 4);
    EXPECT_EQ(aside.terms.entrants[2].file_hash, old_hash);

    // The same command again must not throw the new build's games away.
    EXPECT_EQ(play(setup).games(), 6);
    EXPECT_EQ(Match(setup).results().games(), 6);
    EXPECT_FALSE(exists(root / "match/replaced/2"));
}

TEST_F(GrowingMatches, KeepTheirStoredNamesAndTitle) {
    MatchSetup setup = setup_in("match");
    setup.plan.games = 1;
    setup.title = "Class of 4B";
    play(setup);
    setup.title = "";
    setup.players[0].info.name = "Renamed";
    setup.players.push_back(catalogue.resolve("easy,name=Medium"));
    const Match match(setup);
    EXPECT_THAT(match.results().terms.names(), ElementsAre("Medium", "Easy", "Medium 2"));
    EXPECT_EQ(match.results().terms.title, "Class of 4B");
    EXPECT_EQ(render(match.notes().at(0)),
              "Renamed keeps the name that it has in this match: Medium.");
}

TEST_F(GrowingMatches, ShortenTheDefaultTimeForANewcomerThatUsesTheClock) {
    MatchSetup setup = setup_in("match");
    setup.plan.games = 1;
    play(setup);
    setup.players.push_back(setup.players[1]);
    setup.players[2].info.uses_clock = true;
    setup.plan.limits.move_time = Milliseconds(100);
    EXPECT_THAT(refusal(setup), HasSubstr("\"move-time\" is 5000 there"));
    setup.plan.limits = {};
    EXPECT_EQ(play(setup).terms.plan.limits.move_time, Milliseconds(100));
    EXPECT_EQ(lines_in("match"), 3U);
}

TEST_F(GrowingMatches, InShardsKeepEachGameInItsShard) {
    const auto play_all = [&](int games, std::size_t players) {
        for (const Shard shard : {Shard{1, 1}, Shard{1, 3}, Shard{2, 3}, Shard{3, 3}}) {
            MatchSetup setup =
                setup_in(shard.count == 1 ? "single" : std::to_string(shard.index), shard);
            setup.players.resize(players, catalogue.resolve("easy"));
            setup.plan.games = games;
            play(setup);
        }
        merge_shards(std::vector{root / "1", root / "2", root / "3"}, root / "merged");
    };
    play_all(3, 3);
    play_all(4, 4);
    EXPECT_EQ(lines_in("1") + lines_in("2") + lines_in("3"), 24U);
    EXPECT_EQ(games_in("merged"), games_in("single"));
}

TEST_F(GrowingMatches, FromVersion1ResumeOnTheirOldSchedule) {
    const MatchSetup setup = adopt("three-players");
    const std::string games = games_in("three-players");
    const std::string journal = text_of("three-players/journal.tsv");
    // Games 9 and 10 are Hard against Easy, and 11 and 12 Medium against Easy.
    const std::string kept = journal.substr(0, journal.find("\n11\t") + 1);
    write_file(root / "three-players/journal.tsv", kept);
    EXPECT_EQ(play(setup).games(), 12);
    EXPECT_THAT(text_of("three-players/journal.tsv"), StartsWith(kept));
    const auto moves_of = [](const std::string& sgf) {
        const std::size_t start = sgf.rfind("RO[11]");
        return sgf.substr(start, sgf.find(')', start) - start);
    };
    EXPECT_EQ(moves_of(games_in("three-players")), moves_of(games));
    EXPECT_EQ(read_match_results(root / "three-players").games(), 12);
}

TEST_F(GrowingMatches, FromVersion1GrowWithoutLosingWhoPlayedWhom) {
    MatchSetup setup = adopt("three-players");
    const MatchResults before = read_match_results(root / "three-players");
    setup.players.push_back(catalogue.resolve("easy,name=New"));
    setup.time_odds.clear();
    setup.plan.games = 5;
    const MatchResults after = Match(setup).results();
    for (std::size_t player = 0; player < 3; ++player) {
        EXPECT_EQ(after.standings[player].as_black, before.standings[player].as_black);
        EXPECT_EQ(after.standings[player].as_white, before.standings[player].as_white);
    }
    EXPECT_EQ(after.scheduled, 30);
    EXPECT_EQ(read_match_results(root / "three-players").games(), 12);
}

TEST_F(GrowingMatches, FromVersion1TakeNoMorePlayersInAShardOfThree) {
    MatchSetup setup = adopt("three-players");
    MatchTerms terms = read_match_terms(root / "three-players");
    terms.plan.shard = setup.plan.shard = {1, 2};
    write_terms(root / "three-players/match.json", terms);
    setup.plan.games = 6;
    EXPECT_EQ(Match(setup).results().terms.plan.games, 6);
    setup.players.push_back(catalogue.resolve("easy,name=New"));
    setup.time_odds.clear();
    EXPECT_THAT(refusal(setup), HasSubstr("Merge the shards"));
    EXPECT_EQ(read_match_terms(root / "three-players").entrants.size(), 3U);
}

TEST_F(GrowingMatches, OfTwoPlayersPlayTheGamesThatVersion1Did) {
    const MatchSetup setup = adopt("shard-2");
    const std::string then = text_of("shard-2/journal.tsv");
    write_file(root / "shard-2/journal.tsv", "");
    play(setup);
    for (const std::string_view line : split(trim(then), '\n')) {
        EXPECT_THAT(text_of("shard-2/journal.tsv"),
                    HasSubstr(std::string(line.substr(0, line.rfind('\t')))));
    }
}

} // namespace
} // namespace cinque
