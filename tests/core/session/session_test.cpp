#include "core/records/formats.hpp"
#include "tests/core/session/session_rig.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

class ASession : public testing::Test, public SessionRig {
protected:
    void win() { play("h8 h9 h10 h11 h12"); }
    void open(std::string_view text) { session->open(*read_games(text).front().record); }
};

TEST_F(ASession, StartsAgainstMediumWithThePersonToMove) {
    EXPECT_TRUE(table().awaits_human());
    EXPECT_EQ(spec_of(table().seats().white), "medium");
    EXPECT_EQ(table().game(), Game(15, Rule::freestyle));
}

TEST_F(ASession, TakesAnUndoneWinOffTheScoreAndTheHistory) {
    win();
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
    EXPECT_EQ(history().size(), 1U);
    restart();
    table().undo();
    EXPECT_EQ(session->score(), Score());
    EXPECT_EQ(history().size(), 0U);
    table().redo();
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
}

TEST_F(ASession, KeepsAResultWhileThePersonOnlyLooksBack) {
    win();
    table().go_by(-3);
    table().go_by(3);
    table().go_by(-1);
    session->new_game();
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
    EXPECT_EQ(history().size(), 1U);
}

TEST_F(ASession, KeepsAFinishedGameWhenPlayGoesOnFromAnEarlierMove) {
    win();
    table().go_by(-3);
    play("c5");
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
    EXPECT_EQ(history().size(), 1U);
    EXPECT_TRUE(session->is_game_in_progress());
}

TEST_F(ASession, GivesNoWinAgainstAnOpponentWhoCameAfterUndo) {
    win();
    table().undo();
    session->choose_seat(Stone::white, {"hard"});
    table().redo();
    EXPECT_EQ(session->score(), Score());
}

TEST_F(ASession, KeepsAPersonsGameThatComputersTakeOver) {
    play("h8");
    session->choose_mode(Mode::computers);
    executor.pass(std::chrono::minutes(2));
    ASSERT_EQ(history().size(), 1U);
    EXPECT_TRUE(history().front().kept);
    EXPECT_EQ(history().front().record.line().game.moves().front(), at("h8"));
}

TEST_F(ASession, KeepsTheMovesAheadOfTheCursorWhenTheSeatsChange) {
    session->choose_mode(Mode::two_players);
    play("h8 i9 h9 i10 h10 i11 c3 c4");
    table().go_to(0);
    session->choose_mode(Mode::against_computer);
    EXPECT_EQ(table().game().moves().size(), 8U);
    play("d4");
    session->new_game();
    GameTree kept(history().at(0).record);
    EXPECT_EQ(format_points(kept.game().moves()), "d4a1");
    kept.go_to(0);
    kept.follow(kept.variations().at(1).node);
    EXPECT_EQ(format_points(kept.game().moves()), "h8i9h9i10h10i11c3c4");
}

TEST_F(ASession, CountsAWinOnceThoughItsMovesArePlayedAgain) {
    session->choose_mode(Mode::two_players);
    play("h8 a1 h9 a2 h10 a3 h11 a4 h12");
    table().go_by(-1);
    play("c5");
    restart();
    table().go_by(-1);
    play("h12");
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
}

TEST_F(ASession, CountsAResignationUntilItIsUndone) {
    EXPECT_FALSE(session->can_resign());
    play("h8");
    session->resign();
    EXPECT_EQ(session->score(), (Score{0, 0, 1}));
    EXPECT_EQ(history().at(0).record.outcome(), (Outcome{Result::white_wins, Ending::resignation}));
    restart();
    table().undo();
    EXPECT_EQ(session->score(), Score());
    EXPECT_EQ(played(), "h8a1");
}

TEST_F(ASession, CallsAPlayerBeatenOnlyWithoutHintOrUndo) {
    const PlayerChoice medium = *table().seats().white.player;
    table().request_hint();
    wait();
    win();
    session->new_game();
    play("c3");
    table().undo();
    win();
    EXPECT_FALSE(session->scores().is_beaten(medium));
    session->new_game();
    win();
    session->reset_score();
    restart();
    EXPECT_TRUE(session->scores().is_beaten(medium));
}

TEST_F(ASession, KeepsTheScoreOfTwoFriendsUnderTheirNamesWhicheverColourTheyHave) {
    session->choose_mode(Mode::two_players);
    session->rename_person(Stone::black, "Zoe");
    session->rename_person(Stone::white, " Anna ");
    play("h8");
    session->resign();
    EXPECT_EQ(history().at(0).record.header.white, "Anna");
    session->new_game();
    session->swap_sides();
    restart();
    EXPECT_EQ(table().seats().black.person, "Anna");
    EXPECT_EQ(first_side(table().seats()), Stone::black);
    EXPECT_EQ(session->score(), (Score{0, 0, 1}));
}

TEST_F(ASession, GivesAResultToAFriendWhoIsNamedAfterTheGame) {
    session->choose_mode(Mode::two_players);
    play("h8");
    session->resign();
    session->rename_person(Stone::black, "Anna");
    restart();
    EXPECT_EQ(session->score(), (Score{0, 0, 1}));
    EXPECT_EQ(session->scores().of({"human", "human"}), Score());
    ASSERT_EQ(history().size(), 1U);
    EXPECT_EQ(history().front().record.header.black, "Anna");
}

TEST_F(ASession, DoesNotCallMovesSavedThatCameAfterTheCopyThatWasSaved) {
    open("h8 i9");
    play("c3");
    const std::uint64_t saved = session->tree().version();
    play("c4");
    session->mark_saved(saved);
    EXPECT_TRUE(session->is_game_in_progress());
    session->mark_saved(session->tree().version());
    EXPECT_FALSE(session->is_game_in_progress());
}

TEST_F(ASession, PutsTheGameOfASecondClosedWindowInTheHistory) {
    play("h8");
    another_session()->table().play(at("c3"));
    restart();
    ASSERT_EQ(history().size(), 1U);
    const std::string kept = format_points(history().front().record.line().game.moves());
    EXPECT_THAT((std::array{kept, played()}), testing::UnorderedElementsAre("h8a1", "c3"));
}

TEST_F(ASession, LeavesAForfeitAsTheEndOfTheMainLine) {
    open("(;GM[4]RE[W+F];B[hh];W[ig])");
    play("c3 d4");
    EXPECT_EQ(played(), "h8i9c3d4");
    const Record saved = *read_games(write_game(session->tree().record(), Format::sgf))[0].record;
    EXPECT_EQ(format_points(saved.line().game.moves()), "h8i9");
    session->open(saved);
    EXPECT_EQ(session->tree().variations().size(), 1U);
}

TEST_F(ASession, HasAScoreForEachPairing) {
    win();
    session->choose_seat(Stone::white, {"easy"});
    EXPECT_EQ(session->score(), Score());
    win();
    session->reset_score();
    EXPECT_EQ(session->score(), Score());
    session->choose_seat(Stone::white, {"medium"});
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
}

TEST_F(ASession, TakesTurnsToStartAndCountsThePersonsWinsAsEitherSide) {
    session->choose_starter(Starter::in_turns);
    win();
    session->new_game();
    wait();
    EXPECT_EQ(played(), "a1");
    play("b1 h8 h9 h10 h11");
    EXPECT_EQ(table().game().result(), Result::black_wins);
    EXPECT_EQ(session->score(), (Score{1, 0, 1}));
    session->new_game();
    EXPECT_TRUE(table().awaits_human());
}

TEST_F(ASession, KeepsTheGameThatAnotherBoardDisplacesAndCountsItForNobody) {
    play("h8");
    session->choose_board(19, Rule::standard);
    EXPECT_EQ(table().game(), Game(19, Rule::standard));
    EXPECT_EQ(session->score(), Score());
    ASSERT_EQ(history().size(), 1U);
    EXPECT_EQ(format_points(history().front().record.line().game.moves()), "h8a1");
}

TEST_F(ASession, LetsComputersPlayOneGameAfterAnother) {
    session->choose_board(5, Rule::freestyle);
    session->choose_mode(Mode::computers);
    executor.pass(std::chrono::seconds(30));
    EXPECT_EQ(session->score(), (Score{2, 0, 0}));
    table().pause();
    executor.pass(std::chrono::seconds(30));
    EXPECT_EQ(session->score(), (Score{2, 0, 0}));
    EXPECT_EQ(history().size(), 0U);
}

TEST_F(ASession, StartsFromAFairOpeningOnRequest) {
    session->change_setup([](GameSetup& setup) { setup.fair_opening = true; });
    EXPECT_GE(table().game().cursor(), 2U);
    EXPECT_FALSE(session->is_game_in_progress());
}

TEST_F(ASession, BringsBackTheGameWithItsRedoMovesAndSeats) {
    session->new_game({.black = "easy", .size = 13});
    wait();
    play("g7 g8");
    table().undo();
    const Game before = table().game();
    restart();
    EXPECT_EQ(table().game(), before);
    EXPECT_EQ(spec_of(table().seats().black), "easy");
    EXPECT_TRUE(table().seats().white.is_human());
}

TEST_F(ASession, AsksForAnotherPlayerWhenARestoredOneIsGone) {
    session->choose_seat(Stone::white, {"mine"});
    play("h8");
    missing_player = "mine";
    restart();
    EXPECT_TRUE(table().seats().white.absence);
    session->choose_seat(Stone::white, {"easy"});
    play("h9");
    EXPECT_EQ(played(), "h8a1h9b1");
}

TEST_F(ASession, LeavesTheGameOfAnotherWindowAlone) {
    play("h8");
    const auto other = another_session();
    EXPECT_EQ(other->table().game(), Game());
    other->table().play(at("c3"));
    restart();
    EXPECT_EQ(played(), "h8a1");
}

TEST_F(ASession, StoresAGameThatEndedOnAFullDiskOnceThereIsRoom) {
    for (const char* name : {"history", "scores.json.lock", "settings.json.lock"}) {
        block(name);
    }
    win();
    session->change_settings([](Settings& settings) { settings.theme = "paper"; });
    session->new_game();
    executor.pass(std::chrono::minutes(1));
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
    EXPECT_TRUE(session->saves().problem());

    unblock_all();
    executor.pass(std::chrono::seconds(2));
    EXPECT_FALSE(session->saves().problem());
    restart();
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
    EXPECT_EQ(history().size(), 1U);
    EXPECT_EQ(session->settings().theme, "paper");
}

TEST_F(ASession, CountsAWinOnceThoughTheAutosaveFellBehindTheScore) {
    play("h8 h9 h10 h11");
    block("history");
    play("h12");
    restart();
    unblock_all();
    play("h12");
    restart();
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
    EXPECT_EQ(history().size(), 1U);
}

TEST_F(ASession, LeavesAnUndoneWinInTheHistoryWhileTheAutosaveFails) {
    win();
    std::filesystem::permissions(folder / "user/autosave/window-1.sgf",
                                 std::filesystem::perms::owner_read);
    table().undo();
    restart();
    EXPECT_EQ(history().size(), 1U);
    EXPECT_EQ(session->score(), (Score{1, 0, 0}));
    std::filesystem::permissions(folder / "user/autosave/window-1.sgf",
                                 std::filesystem::perms::owner_all);
}

TEST_F(ASession, KeepsAGameInTheAutosaveUntilTheHistoryHasIt) {
    play("h8");
    block("history");
    session->new_game();
    restart();
    EXPECT_EQ(played(), "h8a1");
}

TEST_F(ASession, AddsAVariationWhenPlayGoesOnFromAnOpenedGame) {
    play("c3");
    open("(;GM[4];B[hh];W[ig]C[Solid.];B[hg])");
    EXPECT_EQ(history().size(), 1U);
    table().go_by(-3);
    session->choose_mode(Mode::against_computer);
    play("h8");
    restart();
    EXPECT_EQ(played(), "h8a1");
    table().go_by(-1);
    const std::vector<Variation> variations = session->tree().variations();
    ASSERT_EQ(variations.size(), 2U);
    table().browse([&](GameTree& tree) { tree.follow(variations.front().node); });
    EXPECT_EQ(played(), "h8i9");
    EXPECT_EQ(session->tree().line().comments[2], "Solid.");
}

TEST_F(ASession, NeverCountsAnOpenedGame) {
    open("h8 a1 h9 b1 h10 c1 h11 d1");
    play("h12");
    EXPECT_TRUE(table().game().is_over());
    EXPECT_EQ(session->score(), Score());
}

TEST_F(ASession, AllowsNoMoveInARenjuGame) {
    open("(;GM[4]RU[Renju];B[hh];W[ig])");
    EXPECT_THROW(table().play(at("a1")), Error);
    session->choose_mode(Mode::computers);
    executor.pass(std::chrono::seconds(5));
    EXPECT_EQ(played(), "h8i9");
}

TEST_F(ASession, JudgesAnOpenedGameAgainUnderAnotherRule) {
    open("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1");
    EXPECT_TRUE(table().game().is_over());
    session->choose_rule(Rule::standard);
    EXPECT_TRUE(table().awaits_human());
}

} // namespace
} // namespace cinque::test
