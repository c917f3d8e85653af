#include "core/arena/folder/merge.hpp"
#include "core/arena/report/report.hpp"
#include "core/text/strings.hpp"
#include "tests/core/arena/match_fixture.hpp"

namespace cinque {
namespace {

using testing::HasSubstr;

class Matches : public test::MatchFixture {
protected:
    [[nodiscard]] std::string shard_faults(const std::vector<std::string>& names) const {
        std::vector<Path> folders;
        folders.reserve(names.size());
        for (const std::string& name : names) {
            folders.push_back(root / name);
        }
        std::string text;
        for (const Message& fault : check_shards(folders)) {
            text += render(fault);
        }
        return text;
    }
};

TEST_F(Matches, GiveTheSameGamesWithAnyJobsAndOthersWithAnotherSeed) {
    EXPECT_EQ(play(setup_in("one")).games(), 12);
    MatchSetup setup = setup_in("four");
    setup.jobs = 4;
    play(setup);
    EXPECT_EQ(games_in("four"), games_in("one"));
    setup.folder = root / "other";
    setup.plan.seed = 1;
    play(setup);
    EXPECT_NE(games_in("other"), games_in("one"));
}

TEST_F(Matches, StopAnSprtAtTheSameGameWithAnyJobs) {
    for (const int jobs : {1, 4}) {
        MatchSetup setup = setup_in(std::to_string(jobs));
        setup.plan = {.games = 1000, .sprt = Sprt{0, 150}};
        setup.jobs = jobs;
        const MatchResults results = play(setup);
        EXPECT_EQ(results.sprt->verdict, SprtVerdict::h1);
        EXPECT_LT(results.games(), 100);
        EXPECT_EQ(json_report(play(setup)), json_report(results));
    }
    EXPECT_EQ(games_in("4"), games_in("1"));
}

TEST_F(Matches, TellTheSamePlayerTwiceApart) {
    MatchSetup setup = setup_in("twins");
    setup.players[1] = setup.players[0];
    EXPECT_EQ(play(setup).standings[1].name, "Medium 2");
}

TEST_F(Matches, ReplayOnlyWhatATornOrDamagedJournalLacks) {
    play(setup_in("match"));
    const std::string games = games_in("match");
    std::string journal = text_of("match/journal.tsv");
    journal[journal.find("\n3\t") + 12] ^= 1;
    journal.resize(journal.size() - 5);
    journal = journal.substr(0, journal.find('\n') + 1) + journal; // Game 1 twice.
    write_file(root / "match/journal.tsv", journal);
    write_file(root / "match/games.sgf", "(;FF[4");

    EXPECT_EQ(read_match_results(root / "match").games(), 10);
    EXPECT_THAT(shard_faults({"match"}), HasSubstr("2 lines of"));
    EXPECT_EQ(play(setup_in("match")).games(), 12);
    EXPECT_EQ(games_in("match"), games);
    EXPECT_EQ(split(text_of("match/journal.tsv").substr(journal.size()), '\n').size(), 4U);
}

TEST_F(Matches, RefuseAFolderFromOtherSettingsWithTheReason) {
    play(setup_in("match"));
    const std::string journal = text_of("match/journal.tsv");
    const auto refusal_after = [&](const std::function<void(MatchSetup&)>& change) {
        MatchSetup setup = setup_in("match");
        change(setup);
        return refusal(setup);
    };
    EXPECT_THAT(refusal_after([](MatchSetup& setup) { setup.plan.size = 19; }),
                HasSubstr("\"size\" is 15 there, and 19 here"));
    EXPECT_THAT(refusal_after([](MatchSetup& setup) { setup.plan.openings = no_openings; }),
                HasSubstr("opening book"));
    EXPECT_THAT(refusal_after([](MatchSetup& setup) { setup.plan.shard.count = 2; }),
                HasSubstr("shard 1/1, not 1/2"));
    EXPECT_THAT(refusal_after([&](MatchSetup& setup) { setup.players[1] = setup.players[0]; }),
                HasSubstr("the player Easy"));
    EXPECT_THAT(refusal_after([&](MatchSetup& setup) { rebuild(setup.players[0]); }),
                HasSubstr("another build of Medium"));
    EXPECT_EQ(text_of("match/journal.tsv"), journal);
}

TEST_F(Matches, RefuseAFolderInUseANewerOneAndAStrangersGames) {
    {
        const Match running(setup_in("match"));
        EXPECT_THAT(refusal(setup_in("match")), HasSubstr("is in use"));
    }
    write_file(root / "match/match.json", "{\"version\": 4}");
    EXPECT_THAT(refusal(setup_in("match")), HasSubstr("newer version"));
    write_file(root / "match/match.json", "{\"version\": 1}");
    EXPECT_THAT(refusal(setup_in("match")), HasSubstr("is damaged"));

    create_folder(root / "mine");
    write_file(root / "mine/games.sgf", "precious");
    EXPECT_THAT(refusal(setup_in("mine")), HasSubstr("would overwrite"));
    EXPECT_EQ(text_of("mine/games.sgf"), "precious");
}

TEST_F(Matches, PlayWithThePluginAsItWasAtTheStart) {
    MatchSetup setup = setup_in("match");
    const Path plugin = root.path() / setup.players[0].file.filename();
    copy_file(setup.players[0].file, plugin);
    setup.players[0].file = plugin;
    Match match(setup);
    write_file(plugin, "half of a new build");
    match.run();
    play(setup_in("undisturbed"));
    EXPECT_EQ(games_in("match"), games_in("undisturbed"));
}

TEST_F(Matches, InShardsMergeToTheSingleRun) {
    play(setup_in("single"));
    for (const int index : {1, 2, 3}) {
        EXPECT_EQ(play(setup_in(std::to_string(index), {index, 3})).games(), 4);
    }
    EXPECT_EQ(shard_faults({"3", "1", "2"}), "");
    merge_shards(std::vector{root / "3", root / "1", root / "2"}, root / "merged");
    EXPECT_EQ(games_in("merged"), games_in("single"));
    EXPECT_EQ(test::json_without_times(text_of("merged/results.json")),
              test::json_without_times(text_of("single/results.json")));

    EXPECT_EQ(merge_shards(std::vector{root / "2", root / "2"}, root / "part").games(), 4);
    play(setup_in("part"));
    EXPECT_EQ(games_in("part"), games_in("single"));
}

TEST_F(Matches, NameMissingRepeatedUnfinishedAndForeignShards) {
    play(setup_in("2", {2, 3}));
    const Match unplayed(setup_in("3", {3, 3}));
    MatchSetup foreign = setup_in("foreign", {1, 3});
    foreign.plan.seed = 9;
    play(foreign);
    EXPECT_EQ(shard_faults({"2"}), "Shards 1/3, 3/3 are missing.");
    EXPECT_THAT(shard_faults({"2", "2"}), HasSubstr("Shard 2/3 is repeated"));
    EXPECT_THAT(shard_faults({"2", "3"}), HasSubstr("has 0 of its 4 games.Shard 1/3 is missing."));
    EXPECT_THAT(test::error_text([&] {
                    return shard_faults({"2", "foreign"});
                }),
                HasSubstr("\"seed\" is 9 there, and 0 here"));
}

TEST_F(Matches, InShardsGiveAnSprtTheVerdictOfTheSingleRun) {
    const auto play_shard = [&](const std::string& name, Shard shard) {
        MatchSetup setup = setup_in(name);
        setup.plan = {.games = 60, .sprt = Sprt{0, 150}, .shard = shard};
        return play(setup);
    };
    const MatchResults single = play_shard("single", {});
    ASSERT_LT(single.games(), 50);
    EXPECT_EQ(play_shard("1", {1, 2}).games(), 30);
    EXPECT_FALSE(play_shard("2", {2, 2}).sprt);
    EXPECT_THAT(shard_faults({"1"}), HasSubstr("Shard 2/2 is missing."));

    // A shard that is still playing is no fault once the games suffice.
    const std::string journal = text_of("2/journal.tsv");
    write_file(root / "2/journal.tsv", journal.substr(0, journal.find("\n59\t") + 1));
    EXPECT_EQ(shard_faults({"2", "1"}), "");
    const MatchResults merged = merge_shards(std::vector{root / "2", root / "1"}, root / "merged");
    EXPECT_EQ(merged.sprt.value().verdict, SprtVerdict::h1);
    EXPECT_EQ(games_in("merged"), games_in("single"));
}

} // namespace
} // namespace cinque
