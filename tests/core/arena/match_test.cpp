#include "core/arena/folder/merge.hpp"
#include "core/arena/match.hpp"
#include "core/arena/match_session.hpp"
#include "core/arena/report/report.hpp"
#include "core/text/strings.hpp"
#include "tests/core/system/error_text.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace cinque {
namespace {

using testing::HasSubstr;

class Matches : public testing::Test {
protected:
    [[nodiscard]] MatchSetup setup_in(std::string_view name, Shard shard = {}) const {
        return {.players = {catalogue.resolve("medium"), catalogue.resolve("easy")},
                .plan = {.games = 12, .shard = shard},
                .folder = root / name};
    }

    static MatchResults play(const MatchSetup& setup) {
        Match match(setup);
        match.run();
        return match.results();
    }

    static std::string refusal(const MatchSetup& setup) {
        return test::error_text([&] { play(setup); });
    }

    [[nodiscard]] std::string text_of(std::string_view file) const {
        return read_file(root / file, mebibyte);
    }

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

    const Catalogue catalogue = Catalogue::shipped();
    const test::TemporaryFolder root;
};

TEST_F(Matches, GiveTheSameGamesWithAnyJobsAndOthersWithAnotherSeed) {
    EXPECT_EQ(play(setup_in("one")).games(), 12);
    MatchSetup setup = setup_in("four");
    setup.jobs = 4;
    play(setup);
    EXPECT_EQ(text_of("four/games.sgf"), text_of("one/games.sgf"));
    setup.folder = root / "other";
    setup.plan.seed = 1;
    play(setup);
    EXPECT_NE(text_of("other/games.sgf"), text_of("one/games.sgf"));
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
    EXPECT_EQ(text_of("4/games.sgf"), text_of("1/games.sgf"));
}

TEST_F(Matches, TellTheSamePlayerTwiceApart) {
    MatchSetup setup = setup_in("twins");
    setup.players[1] = setup.players[0];
    EXPECT_EQ(play(setup).standings[1].name, "Medium 2");
}

TEST_F(Matches, ReplayOnlyWhatATornOrDamagedJournalLacks) {
    play(setup_in("match"));
    const std::string games = text_of("match/games.sgf");
    std::string journal = text_of("match/journal.tsv");
    journal[journal.find("\n3\t") + 12] ^= 1;
    journal.resize(journal.size() - 5);
    journal = journal.substr(0, journal.find('\n') + 1) + journal; // Game 1 twice.
    write_file(root / "match/journal.tsv", journal);
    write_file(root / "match/games.sgf", "(;FF[4");

    EXPECT_EQ(read_match_results(root / "match").games(), 10);
    EXPECT_THAT(shard_faults({"match"}), HasSubstr("2 lines of"));
    EXPECT_EQ(play(setup_in("match")).games(), 12);
    EXPECT_EQ(text_of("match/games.sgf"), games);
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
    EXPECT_THAT(refusal_after([&](MatchSetup& setup) {
                    Path& file = setup.players[0].file;
                    write_file(root / "rebuilt", read_file(file, 100 * mebibyte) + ' ');
                    file = root / "rebuilt";
                }),
                HasSubstr("another build of Medium"));
    EXPECT_EQ(text_of("match/journal.tsv"), journal);
}

TEST_F(Matches, RefuseAFolderInUseANewerOneAndAStrangersGames) {
    {
        const Match running(setup_in("match"));
        EXPECT_THAT(refusal(setup_in("match")), HasSubstr("is in use"));
    }
    write_file(root / "match/match.json", "{\"version\": 2}");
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
    EXPECT_EQ(text_of("match/games.sgf"), text_of("undisturbed/games.sgf"));
}

TEST_F(Matches, InShardsMergeToTheSingleRun) {
    play(setup_in("single"));
    for (const int index : {1, 2, 3}) {
        EXPECT_EQ(play(setup_in(std::to_string(index), {index, 3})).games(), 4);
    }
    EXPECT_EQ(shard_faults({"3", "1", "2"}), "");
    merge_shards(std::vector{root / "3", root / "1", root / "2"}, root / "merged");
    EXPECT_EQ(text_of("merged/games.sgf"), text_of("single/games.sgf"));
    EXPECT_EQ(text_of("merged/results.json"), text_of("single/results.json"));

    EXPECT_EQ(merge_shards(std::vector{root / "2", root / "2"}, root / "part").games(), 4);
    play(setup_in("part"));
    EXPECT_EQ(text_of("part/games.sgf"), text_of("single/games.sgf"));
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

TEST_F(Matches, AreShownWithoutTheirBookAndNeedItOnlyToGoOn) {
    MatchSetup setup = setup_in("half", {1, 2});
    write_file(root / "book.txt", "h8");
    setup.plan.openings = to_utf8(std::filesystem::proximate(root / "book.txt"));
    play(setup);
    EXPECT_TRUE(to_path(read_match_terms(root / "half").plan.openings).is_absolute());
    merge_shards(std::vector{root / "half"}, root / "whole");
    std::filesystem::remove(root / "book.txt");
    EXPECT_EQ(MatchSession(root / "half", catalogue).status().phase, MatchPhase::complete);

    MatchSession session(root / "whole", catalogue);
    EXPECT_EQ(session.status().results.games(), 6);
    EXPECT_TRUE(session.summary(5));
    EXPECT_EQ(session.arguments().at(2), entrant_spec(setup.players[1]));
    session.resume();
    EXPECT_EQ(session.status().phase, MatchPhase::stopped);
    EXPECT_THAT(render(session.status().failure), HasSubstr("book.txt"));

    write_file(root / "book.txt", "h8");
    session.resume();
    while (session.status().phase == MatchPhase::playing ||
           session.status().phase == MatchPhase::stopping) {
        std::this_thread::sleep_for(Milliseconds(1));
    }
    EXPECT_EQ(session.status().results.games(), 12);
}

TEST_F(Matches, InASessionStopAndResumeWithoutLosingAGame) {
    const auto wait_for = [](MatchSession& session, const auto& condition) {
        while (!condition(session.status())) {
            std::this_thread::sleep_for(Milliseconds(1));
        }
    };
    MatchSetup setup = setup_in("session");
    setup.plan.games = 1'000'000;
    MatchSession session(setup);
    std::int64_t games = 0;
    for (int round = 0; round < 2; ++round) {
        wait_for(session, [&](const MatchStatus& now) { return now.results.games() > games + 2; });
        session.pause();
        EXPECT_EQ(session.status().phase, MatchPhase::paused);
        session.stop();
        wait_for(session, [](const MatchStatus& now) { return now.phase == MatchPhase::stopped; });
        games = session.status().results.games();
        EXPECT_EQ(read_match_results(root / "session").games(), games);
        EXPECT_EQ(session.summary(static_cast<std::size_t>(games - 1)).value().number, games);
        EXPECT_EQ(session.curve(0).back().games, games / 2 * 2);
        session.resume();
    }
    EXPECT_EQ(session.record(2).header.black, "Easy");
}

} // namespace
} // namespace cinque
