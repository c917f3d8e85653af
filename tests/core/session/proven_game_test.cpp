#include "core/play/perfect_seat.hpp"
#include "core/play/status.hpp"
#include "tests/core/session/session_rig.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

// The user's own set-up differs from the proof's in every way.
class ChoosingPerfect : public testing::Test, public SessionRig {
protected:
    ChoosingPerfect() {
        session->change_setup([](GameSetup& setup) {
            setup.size = 19;
            setup.rule = Rule::standard;
            setup.opening_rule = OpeningRule::swap2;
        });
    }

    void choose(const std::string& player) {
        session->choose_seat(opponent(table().seats().human_side()), {player});
        wait();
    }
    [[nodiscard]] int size() const { return table().game().board().size(); }
};

TEST_F(ChoosingPerfect, SetsUpItsGameSaysWhyAndKeepsTheOneBefore) {
    table().play(at("k10"));
    ASSERT_TRUE(session->starts_proven_game("perfect"));
    choose("perfect");
    EXPECT_TRUE(is_proven_game(table()));
    EXPECT_EQ(table().game().cursor(), 1U);
    EXPECT_THAT(render(status_sentences(table()).back()), testing::StartsWith("You play White"));
    ASSERT_EQ(history().size(), 1U);

    play("h8");
    EXPECT_EQ(render(status_sentences(table()).back()), "Your move.");
    EXPECT_FALSE(session->starts_proven_game("perfect"));
    choose("perfect");
    session->choose_move_time(Stone::black, 500);
    EXPECT_EQ(table().game().cursor(), 3U);
}

TEST_F(ChoosingPerfect, HoldsForLaterGamesAndLeavesTheOwnSetUpForTheNextOpponent) {
    session->choose_starter(Starter::in_turns);
    GameSetup own = session->settings().setup;
    choose("perfect");
    play("h8");
    restart();
    EXPECT_EQ(render(perfect_note(table(), Stone::black)), "Has a proven win");
    session->new_game();
    EXPECT_TRUE(is_proven_game(table()));

    choose("hard");
    own.opponent = {"hard"};
    EXPECT_EQ(session->settings().setup, own);
    EXPECT_EQ(size(), 19);
    EXPECT_TRUE(table().place().swap2);
}

TEST_F(ChoosingPerfect, LeavesTheOwnSetUpEvenIfItsGameGoesOnWithAnother) {
    choose("perfect");
    play("h8");
    choose("hard");
    restart();
    EXPECT_EQ(size(), 15);
    session->new_game();
    EXPECT_EQ(size(), 19);
    EXPECT_TRUE(table().place().swap2);
}

TEST_F(ChoosingPerfect, AndThenAGridKeepsTheOwnRule) {
    choose("perfect");
    session->choose_board(13, std::nullopt);
    EXPECT_EQ(table().game().board(), Board(13, Rule::standard));
}

TEST_F(ChoosingPerfect, AgainStartsAnewOnceSomeoneElseHasMovedForIt) {
    choose("perfect");
    play("h8");
    session->swap_sides();
    wait();
    play("k11");
    session->swap_sides();
    EXPECT_FALSE(is_proven_game(table()));
    choose("perfect");
    EXPECT_EQ(table().game().cursor(), 1U);
}

TEST_F(ChoosingPerfect, SurvivesAClockButNotAnotherGridUntilItIsChosenAgain) {
    choose("perfect");
    session->change_setup([](GameSetup& setup) { setup.game_time_s = 60; });
    EXPECT_TRUE(is_proven_game(table()));

    session->choose_board(13, Rule::freestyle);
    restart();
    session->new_game();
    session->choose_move_time(Stone::white, 500);
    EXPECT_EQ(size(), 13);
    EXPECT_EQ(render(perfect_note(table(), Stone::white)), "Plays as Master");
    EXPECT_THAT(render(perfect_introduction(table())), testing::HasSubstr("Choose it again"));

    choose("perfect");
    EXPECT_TRUE(is_proven_game(table()));
    session->choose_starter(Starter::human);
    EXPECT_TRUE(table().seats().black.is_human());
}

TEST_F(ChoosingPerfect, ByAFlagYieldsToTheOtherFlags) {
    session->new_game({.black = "perfect"});
    EXPECT_TRUE(is_proven_game(table()));
    session->new_game({.black = "perfect", .size = 13});
    restart();
    session->new_game();
    EXPECT_EQ(size(), 13);
    session->new_game({.white = "perfect"});
    EXPECT_TRUE(table().seats().black.is_human());
}

TEST_F(ChoosingPerfect, ForOneOfTwoComputersChangesOnlyTheSeat) {
    session->choose_mode(Mode::computers);
    session->choose_seat(Stone::white, {"perfect"});
    EXPECT_EQ(spec_of(table().seats().white), "perfect");
    EXPECT_EQ(size(), 19);
}

TEST(AWinAgainstPerfect, CountsButEarnsNoTick) {
    SessionRig rig;
    rig.session->new_game({.white = "perfect"});
    rig.play("h8 i8 j8 k8 l8");
    EXPECT_EQ(rig.session->score().first_wins, 1);
    EXPECT_FALSE(rig.session->scores().is_beaten(*rig.table().seats().white.player));
}

} // namespace
} // namespace cinque::test
