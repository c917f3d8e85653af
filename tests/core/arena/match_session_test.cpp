#include "core/arena/folder/merge.hpp"
#include "core/arena/folder/past_matches.hpp"
#include "core/arena/match_form.hpp"
#include "core/arena/match_session.hpp"
#include "core/system/folders.hpp"
#include "tests/core/arena/match_fixture.hpp"
#include "tests/support/manual_executor.hpp"

#include <future>
#include <thread>

namespace cinque {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class MatchSessions : public test::MatchFixture {
protected:
    test::ManualExecutor executor;
};

TEST_F(MatchSessions, ShowAMatchWithoutItsBookAndNeedItOnlyToGoOn) {
    MatchSetup setup = setup_in("half", {1, 2});
    write_file(root / "book.txt", "h8");
    setup.plan.openings = to_utf8(std::filesystem::proximate(root / "book.txt"));
    play(setup);
    EXPECT_TRUE(to_path(read_match_terms(root / "half").plan.openings).is_absolute());
    merge_shards(std::vector{root / "half"}, root / "whole");
    std::filesystem::remove(root / "book.txt");
    EXPECT_EQ(MatchSession(executor, load_match_to_show(root / "half"), catalogue).status().phase,
              MatchPhase::complete);

    MatchSession session(executor, load_match_to_show(root / "whole"), catalogue);
    EXPECT_EQ(session.status().results.games(), 6);
    EXPECT_TRUE(session.feed().summary(5));
    EXPECT_EQ(session.arguments().at(2), entrant_spec(setup.players[1]));
    session.resume();
    EXPECT_EQ(session.status().phase, MatchPhase::starting);
    executor.pass({});
    EXPECT_EQ(session.status().phase, MatchPhase::stopped);
    EXPECT_THAT(render(session.status().failure), HasSubstr("book.txt"));

    write_file(root / "book.txt", "h8");
    session.resume();
    executor.pass({});
    EXPECT_EQ(session.status().phase, MatchPhase::complete);
    EXPECT_EQ(session.status().results.games(), 12);
    const PlayedGame last = session.feed().live_game().value().game;
    EXPECT_EQ(last.moves, session.game(12).moves);
    EXPECT_EQ(last.thoughts.size(), last.moves.size() - 1);
}

TEST_F(MatchSessions, StopAndResumeWithoutLosingAGame) {
    MatchSetup setup = setup_in("session");
    setup.plan.games = 40;
    // The match pauses itself, so that it cannot end before the test has stopped it.
    LoadedMatch loaded{root / "session", std::make_shared<MatchFeed>(), {}, setup};
    MatchListener listener = MatchFeed::listener_for(loaded.feed);
    MatchControl* control = nullptr;
    listener.began = [&control](const ScheduledGame& game, const Game&) {
        control->set_paused(game.number == 6);
    };
    loaded.match = std::make_shared<Match>(setup, listener);
    control = &loaded.match->control();
    MatchSession session(executor, std::move(loaded), catalogue);

    std::future<void> playing = std::async(std::launch::async, [&] { executor.run_one(); });
    while (session.status().phase != MatchPhase::paused) {
        std::this_thread::sleep_for(Milliseconds(1));
    }
    session.stop();
    EXPECT_EQ(session.status().phase, MatchPhase::stopping);
    playing.get();
    executor.pass({});
    EXPECT_EQ(session.status().phase, MatchPhase::stopped);
    EXPECT_EQ(read_match_results(root / "session").games(), 5);
    EXPECT_EQ(session.feed().summary(4).value().number, 5);
    EXPECT_EQ(session.feed().curve(0).back().games, 4);

    session.resume();
    executor.pass({});
    EXPECT_EQ(session.status().phase, MatchPhase::complete);
    EXPECT_EQ(session.feed().curve(0).back().games, 40);
}

TEST_F(MatchSessions, DoNotResumeAMatchThatHasGrownBehindTheirBack) {
    MatchSetup setup = setup_in("match");
    setup.plan.games = 1;
    play(setup);
    MatchSession session(executor, load_match_to_show(root / "match"), catalogue);
    setup.players.push_back(setup.players[0]);
    play(setup);
    session.resume();
    executor.pass({});
    EXPECT_THAT(render(session.status().failure), HasSubstr("has grown"));
    EXPECT_EQ(session.terms().entrants.size(), 2U);
}

TEST_F(MatchSessions, ArePastMatchesListedByTitle) {
    MatchSetup setup = setup_in("");
    setup.plan.games = 1;
    for (const char* const title : {"", "Spring league"}) {
        setup.folder = unused_match_folder("today");
        setup.title = title;
        play(setup);
    }
    create_folder(matches_folder() / "damaged");
    write_file(matches_folder() / "damaged/match.json", "{");
    std::vector<std::string> titles;
    for (const PastMatch& match : past_matches()) {
        titles.push_back(render(match.title));
    }
    EXPECT_THAT(titles, ElementsAre("Spring league", "Medium against Easy", "damaged"));
}

TEST(MatchForms, AreRememberedAndOfferTheWholeCatalogue) {
    const Catalogue catalogue = Catalogue::shipped();
    Message problem;
    MatchForm form = remembered_form({.plan = {.size = 19}}, catalogue, problem);
    EXPECT_THAT(form.ticked(), ElementsAre("easy", "medium"));
    EXPECT_EQ(form.plan.size, 19);

    form.entries = {{"hard", true}, {"easy", false}, {"my.so,depth=2", true}};
    form.plan = {.games = 6, .size = 9, .limits = {.nodes = 500}, .openings = "book.txt"};
    remember_form(form);
    const MatchForm again = remembered_form({}, catalogue, problem);
    EXPECT_TRUE(problem.empty());
    EXPECT_THAT(again.ticked(), ElementsAre("hard", "my.so,depth=2"));
    EXPECT_EQ(again.entries.at(3).spec, "medium");
    EXPECT_EQ(std::tie(again.plan.games, again.plan.size, again.plan.limits, again.plan.openings),
              std::tie(form.plan.games, form.plan.size, form.plan.limits, form.plan.openings));

    write_file(user_config_folder() / "new-match.json", R"({"version": 1, "title": 5})");
    EXPECT_THAT(remembered_form({}, catalogue, problem).ticked(), ElementsAre("easy", "medium"));
    EXPECT_THAT(render(problem), HasSubstr("new-match.json"));
}

} // namespace
} // namespace cinque
