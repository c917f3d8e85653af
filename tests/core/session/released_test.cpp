// A window's start on the user's folder as release 1.0.0 left it, with the real players.
#include "core/game/notation.hpp"
#include "core/session/player_lookup.hpp"
#include "core/session/session.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/released/samples.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

class AReleasedUserFolder : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::remove_all(user_data_folder());
        std::filesystem::rename(samples / "user", user_data_folder());
    }
    void TearDown() override {
        session.reset();
        std::filesystem::remove_all(user_data_folder());
        create_folder(user_data_folder());
    }

    void start() {
        session.reset();
        players.emplace(executor, PlayerSettings());
        session.emplace(SessionNeeds{
            .executor = executor,
            .resolve = players->resolver(),
            .make_player = players->factory(),
            .show_notice = [](const Message& notice) { ADD_FAILURE() << render(notice); },
            .config_folder = user_config_folder(),
            .data_folder = user_data_folder()});
    }

    ReleasedSamples samples;
    ManualExecutor executor;
    std::optional<PlayerLookup> players;
    std::optional<Session> session;
};

TEST_F(AReleasedUserFolder, OpensWhole) {
    start();
    EXPECT_EQ(format_points(session->tree().game().played()), "h8h7i9g7");
    EXPECT_EQ(format_points(session->tree().game().moves()), "h8h7i9g7g9i7");
    EXPECT_EQ(spec_of(session->table().seats().white), "medium");
    EXPECT_EQ(session->score(), (Score{0, 0, 1}));
    EXPECT_TRUE(session->settings().picture_numbers);
    EXPECT_EQ(render(player_name(*players->resolve("master"))), "Master 3");
    EXPECT_THAT(tally_opponents(session->history().list().entries),
                testing::ElementsAre(Tally{"Medium", 0, 0, 1}));

    session->new_game();
    session->saves().flush();
    EXPECT_EQ(session->history().list().entries.front().record.line().game.moves().size(), 6U);
}

TEST_F(AReleasedUserFolder, HasAWinThatUndoStillTakesBack) {
    write_file(
        user_data_folder() / "autosave/window-1.sgf",
        "(;FF[4]GM[4]SZ[15]RU[freestyle]PW[Medium]RE[W+]CQV[1]CQF[cursor][10][node][0]"
        "[table.black][human][table.white][medium][table.opened][0][table.counted_first][human]"
        "[table.counted_second][medium][table.counted_loss][1]"
        "[table.history_id][20261225-184241-431727-75cd9f82]"
        ";B[hh];W[ii];B[ao];W[ih];B[am];W[ig];B[ak];W[ij];B[ai];W[if])");
    start();
    session->table().undo();
    session->saves().flush();
    EXPECT_EQ(session->score(), Score());
    EXPECT_THAT(session->history().list().entries, testing::IsEmpty());
}

TEST_F(AReleasedUserFolder, KeepsItsScoreAgainstMasterApartFromEachLevels) {
    write_file(user_data_folder() / "scores.json",
               R"({"version": 1, "scores": {"human": {"master": {"wins": 1, "losses": 7}}}})");
    start();
    session->choose_seat(Stone::white, {"master,strength=1"});
    session->resign();
    EXPECT_EQ(session->tree().record().header.white, "Master 1");
    start();
    EXPECT_EQ(session->scores().of({"human", "master"}), (Score{1, 0, 7}));
    const auto against = [this](const std::string& spec) {
        return session->scores().of({"human", participant_id(*players->resolve(spec))});
    };
    EXPECT_EQ(against("master,hash=16,strength=1"), (Score{0, 0, 1}));
    EXPECT_EQ(against("master,strength=2"), Score());
}

TEST(APlayerLookup, AnswersAtOnceAndInspectsAnUnlistedPluginInTheBackground) {
    ManualExecutor executor;
    PlayerLookup players(executor, {});
    int answers = 0;
    const Subscription found = players.listen([&answers] { ++answers; });
    EXPECT_FALSE(players.resolve(fixture_plugin("crash")));
    EXPECT_FALSE(players.resolve("nobody"));
    executor.pass({});
    EXPECT_GE(answers, 2);
    EXPECT_TRUE(players.resolve(fixture_plugin("crash")));
    EXPECT_THROW(players.resolve("nobody"), Error);
}

} // namespace
} // namespace cinque::test
