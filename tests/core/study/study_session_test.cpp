#include "core/records/charsets.hpp"
#include "core/session/own_file.hpp"
#include "core/session/study_words.hpp"
#include "core/study/edits.hpp"
#include "tests/core/session/session_rig.hpp"
#include "tests/core/study/studies.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

class AStudy : public testing::Test, public SessionRig {
protected:
    void open_file(std::string_view text, std::size_t index = 0, const ReadOptions& options = {}) {
        write_file(file, text);
        const GameFile opened = open_game_file(file, options);
        session->open(opened.games.at(index).record.value());
        session->set_file(opened.source_of(index));
    }

    void save() {
        session->set_file(
            save_game(session->tree().record(), file, Format::sgf, session->current().file));
        session->mark_saved(session->tree().version());
    }

    void comment(const std::string& text) { session->edit(write_comment(session->tree(), text)); }
    void undo() { table().browse(&GameTree::undo_edit); }
    [[nodiscard]] std::string title() const {
        return render(window_title(session->current(), false));
    }

    Path file = folder / "openings.sgf";
};

TEST_F(AStudy, IsSavedExactlyWhileItIsWhatItsFileHolds) {
    EXPECT_EQ(title(), "Cinque");
    open_file("(;B[hh])");
    EXPECT_EQ(title(), "openings.sgf – Cinque");
    comment("One");
    EXPECT_EQ(title(), "openings.sgf (not saved) – Cinque");
    undo();
    EXPECT_EQ(title(), "openings.sgf – Cinque");
    play("i9");
    save();
    EXPECT_EQ(title(), "openings.sgf – Cinque");
    undo();
    comment("Another edit, as many edits in");
    EXPECT_EQ(title(), "openings.sgf (not saved) – Cinque");
}

TEST_F(AStudy, KeepsItsEditsAndItsPlaceInItsFileAcrossAKill) {
    open_file("(;B[aa])\nBetween\n(;PB[Jos\xE9];B[hh])", 1, {.charset = find_charset("latin1")});
    comment("Mine");
    executor.run_waiting();
    executor.run_waiting();
    executor.run_waiting();
    // What is on the disk now is all that a kill would leave.
    std::filesystem::copy(folder / "user/autosave/window-1.sgf", folder / "at the kill");
    comment("Too late");
    session.reset();
    std::filesystem::rename(folder / "at the kill", folder / "user/autosave/window-1.sgf");
    restart();

    EXPECT_EQ(title(), "openings.sgf, game 2 (not saved) – Cinque");
    EXPECT_EQ(session->current().file->options.charset, find_charset("latin1"));
    save();
    EXPECT_THAT(read_file(file, mebibyte),
                testing::AllOf(testing::StartsWith("(;B[aa])\nBetween\n(;FF"),
                               testing::EndsWith("PB[José]\n;B[hh]C[Mine])")));
    restart();
    EXPECT_EQ(title(), "openings.sgf, game 2 – Cinque");
}

TEST_F(AStudy, GoesToTheHistoryIfAnotherGameTakesItsPlaceUnsaved) {
    session->new_study();
    session->add_line(parse_points("h8 i9"));
    comment("Mine");
    EXPECT_EQ(title(), "Untitled (not saved) – Cinque");
    session->new_game();
    ASSERT_EQ(history().size(), 1U);
    EXPECT_EQ(sgf_body(history()[0].record), ";B[hh];W[ig]C[Mine])");
    EXPECT_EQ(title(), "Cinque");
}

TEST_F(AStudy, ComesBackFromTheHistoryUnsavedAndWithItsFile) {
    open_file("(;B[aa])\n(;B[hh])", 1);
    comment("Mine");
    for (int visit = 0; visit < 2; ++visit) {
        session->new_game();
        ASSERT_EQ(history().size(), 1U);
        session->reopen(history()[0]);
        EXPECT_EQ(title(), "openings.sgf, game 2 (not saved) – Cinque");
    }
    save();
    EXPECT_EQ(open_game_file(file).games.at(1).record->comment(1), "Mine");
}

TEST_F(AStudy, IsNotSavedUnaskedOverAMatchsGames) {
    file = folder / "games.sgf";
    open_file("(;B[hh])");
    const GameSource source = session->current().file.value();
    EXPECT_TRUE(can_save_back(source));
    write_file(folder / "match.json", "{}");
    EXPECT_FALSE(can_save_back(source));
}

TEST_F(AStudy, TakesTheChoiceOfARuleAsAnEdit) {
    open_file("(;B[hh])");
    session->choose_rule(Rule::standard);
    EXPECT_EQ(title(), "openings.sgf (not saved) – Cinque");
    undo();
    EXPECT_TRUE(session->tree().record().header.rule_assumed);
}

TEST_F(AStudy, OfAFinishedGameLeavesItsResultAndCountsNoOther) {
    session->choose_mode(Mode::two_players);
    play("h8 a1 h9 a2 h10 a3 h11 a4 h12");
    const Score counted = session->score();
    table().go_by(-1);
    session->add_line(parse_points("o15 a5"));
    EXPECT_FALSE(session->is_played());
    table().undo();
    table().redo();
    EXPECT_EQ(session->score(), counted);
    EXPECT_EQ(session->tree().record().outcome().result, Result::black_wins);
    undo();
    EXPECT_THAT(write_game(session->tree().record(), Format::sgf),
                testing::Not(testing::HasSubstr("CQC")));
    session->new_game();
    EXPECT_EQ(history().size(), 2U);
}

TEST_F(AStudy, OfASeriousGameStaysOpenToEditsWhenItsEndIsDeleted) {
    session->choose_mode(Mode::two_players);
    session->change_setup([](GameSetup& setup) { setup.serious = true; });
    session->new_game();
    play("h8 a1 h9 a2 h10 a3 h11 a4");
    ASSERT_TRUE(table().is_serious());
    play("h12");
    session->edit(delete_move(session->tree()));
    undo();
    EXPECT_TRUE(session->tree().is_over());
}

TEST_F(AStudy, BeginsWithTheFirstEditAndNotWithALook) {
    play("h8");
    table().go_to(0);
    session->add_line(parse_points("h8"));
    comment("");
    EXPECT_TRUE(session->is_played());
    comment("Mine");
    EXPECT_FALSE(session->is_played());
}

TEST_F(AStudy, KeepsCinquesOwnNotesThroughUndoAndCallsThemUnsaved) {
    open_file("(;B[hh])");
    comment("Mine");
    session->keep_in_record([](Record& record) { record.set_property(1, "XE", "note"); });
    undo();
    restart();
    EXPECT_EQ(sgf_body(session->tree().record()), ";B[hh]XE[note])");
    EXPECT_EQ(title(), "openings.sgf (not saved) – Cinque");
}

} // namespace
} // namespace cinque::test
