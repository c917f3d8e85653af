#include "core/study/edits.hpp"
#include "core/text/error.hpp"
#include "tests/core/study/studies.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// h8, and then i9 (with j10 or g7), h9 or g9.
constexpr const char* three_replies = "(;B[hh](;W[ig](;B[jf])(;B[gi]))(;W[hg])(;W[gg]))";

std::vector<Markup> shown_markup(const GameTree& tree) {
    return markup_at(tree.record(), tree.line());
}

TEST(StudyEdits, PromoteAWholeLineAndKeepTheOthersInOrder) {
    GameTree tree = study_of(three_replies);
    EXPECT_THAT(promote_line(tree), IsEmpty());
    go_through(tree, "h8 g9");
    tree.apply(promote_line(tree));
    go_through(tree, "h8 i9 g7");
    tree.go_to(1);
    tree.apply(promote_line(tree));
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh](;W[ig](;B[gi])(;B[jf]))(;W[gg])(;W[hg]))");
    EXPECT_EQ(tree.game().cursor(), 1U);
}

TEST(StudyEdits, ShiftTheVariationThatTheMoveIsIn) {
    GameTree tree = study_of("(;B[hh](;W[ig];B[jf])(;W[hg])(;W[gg]))");
    EXPECT_THAT(shift_variation(tree, Shift::up), IsEmpty());
    tree.apply(shift_variation(tree, Shift::down));
    tree.apply(shift_variation(tree, Shift::down));
    EXPECT_THAT(shift_variation(tree, Shift::down), IsEmpty());
    tree.apply(shift_variation(tree, Shift::up));
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh](;W[hg])(;W[ig];B[jf])(;W[gg]))");
    EXPECT_EQ(format_points(tree.game().played()), "h8i9j10");
}

TEST(StudyEdits, DeleteAMoveWithAllThatFollowsAndUndoGoesBackToIt) {
    GameTree tree = study_of(three_replies);
    tree.go_to(2);
    EXPECT_EQ(moves_to_delete(tree), 3U);
    tree.apply(delete_move(tree));
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh](;W[hg])(;W[gg]))");
    EXPECT_EQ(format_points(tree.game().played()), "h8");
    tree.go_to(0);
    EXPECT_THAT(delete_move(tree), IsEmpty());
    tree.undo_edit();
    EXPECT_EQ(sgf_body(tree.record()), sgf_body(study_of(three_replies).record()));
    EXPECT_EQ(format_points(tree.game().played()), "h8i9");
}

TEST(StudyEdits, ClearAStatedResultOnlyWhenTheMainLineTakesAnotherBranch) {
    const auto result_after = [](const char* moves, Edit (*make)(const GameTree&)) {
        GameTree tree = study_of("(;RE[B+R];B[hh](;W[ig];B[jf])(;W[hg])(;W[gg]))");
        go_through(tree, moves);
        tree.apply(make(tree));
        const Result result = tree.record().outcome().result;
        tree.undo_edit();
        EXPECT_EQ(tree.record().outcome(), (Outcome{Result::black_wins, Ending::resignation}));
        return result;
    };
    const auto shift_up = [](const GameTree& tree) { return shift_variation(tree, Shift::up); };
    EXPECT_EQ(result_after("h8 g9", promote_line), Result::unfinished);
    EXPECT_EQ(result_after("h8 h9", shift_up), Result::unfinished);
    EXPECT_EQ(result_after("h8 i9", delete_move), Result::unfinished);
    EXPECT_EQ(result_after("h8 g9", shift_up), Result::black_wins);
    EXPECT_EQ(result_after("h8 h9", delete_move), Result::black_wins);
    EXPECT_EQ(result_after("h8 i9 j10", delete_move), Result::black_wins);
}

TEST(StudyEdits, LeaveNothingToRedoOfATextThatWasTypedAndErased) {
    GameTree tree = study_of("(;B[hh])");
    CommentWriter writer;
    writer.write(tree, "a");
    writer.write(tree, "");
    EXPECT_FALSE(tree.can_undo_edit() || tree.can_redo_edit());
}

TEST(StudyEdits, AddOnlyTheMovesThatAreNewAndAllOrNone) {
    GameTree tree = study_of("(;B[hh];W[ig])");
    go_through(tree, "h8 i9");
    EXPECT_FALSE(tree.can_undo_edit());
    EXPECT_THROW(go_through(tree, "h8 h9 h8"), Error);
    go_through(tree, "h8 h9 h10");
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh](;W[ig])(;W[hg];B[hf]))");
    tree.undo_edit();
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh];W[ig])");
    EXPECT_FALSE(tree.can_undo_edit());
}

TEST(StudyEdits, NeverMakeAMainLineThatCouldNotBeOpenedAgain) {
    GameTree tree = study_of("(;B[hh](;W[ig])(;W[hg];B[hh]))");
    const std::string before = sgf_body(tree.record());
    EXPECT_THAT([&] { tree.apply(delete_move(tree)); },
                testing::ThrowsMessage<Error>(HasSubstr("plays h8 twice")));
    EXPECT_EQ(sgf_body(tree.record()), before);
    EXPECT_FALSE(tree.can_undo_edit());
}

TEST(StudyEdits, MakeOneEditOfACommentThatIsTypedInOneGo) {
    GameTree tree = study_of("(;GM[4];B[hh]C[Old];C[Closing])");
    CommentWriter writer;
    for (const char* text : {"N", "Ne", "New"}) {
        writer.write(tree, text);
    }
    writer.finish();
    writer.write(tree, "Newer");
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh]C[Newer];)");
    tree.undo_edit();
    EXPECT_EQ(tree.line().comments.back(), "New");
    tree.undo_edit();
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh]C[Old];C[Closing])");
    EXPECT_EQ(tree.version(), 0U);
}

TEST(StudyEdits, GiveTheFirstUnusedLetterAndToggleMarks) {
    GameTree tree = study_of("(;GM[4];B[hh]LB[aa:A]LB[ba:C])");
    tree.apply(toggle_letter(tree, at("c15")));
    tree.apply(toggle_letter(tree, at("a15")));
    tree.apply(toggle_shape(tree, at("b15"), MarkupKind::triangle));
    tree.apply(toggle_shape(tree, at("h8"), MarkupKind::circle));
    tree.apply(toggle_shape(tree, at("h8"), MarkupKind::circle));
    tree.apply(set_label_at(tree, at("d15"), " 5:a] "));
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh]TR[ba]LB[ca:B][da:5:a\\]])");
    EXPECT_EQ(label_at(tree, at("d15")), "5:a]");
    EXPECT_THROW(toggle_letter(tree, at("z26")), Error);
}

TEST(StudyEdits, ReadRectanglesAndKeepValuesThatNameNoPoint) {
    GameTree tree = study_of("(;GM[4];B[hh]SQ[aa:ba][zz][?];MA[ca])");
    EXPECT_THAT(shown_markup(tree), ElementsAre(Markup{at("a15"), MarkupKind::square},
                                                Markup{at("b15"), MarkupKind::square},
                                                Markup{at("c15"), MarkupKind::cross}));
    tree.apply(toggle_shape(tree, at("a15"), MarkupKind::square));
    tree.apply(toggle_shape(tree, at("c15"), MarkupKind::cross));
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh]SQ[ba][zz][?];)");
    tree.go_to(0);
    EXPECT_THAT(shown_markup(tree), IsEmpty());
}

TEST(StudyEdits, FindTheLabelsOfAMoveInTheRootAfterThatMove) {
    EXPECT_EQ(sgf_body(study_of("(;GN[Name]B[hh]LB[dd:a]TE[1];W[ih])").record()),
              "GN[Name];B[hh]LB[dd:a]TE[1];W[ih])");
}

TEST(StudyEdits, GiveAMoveOneVerdictInSgfsOwnProperties) {
    GameTree tree = study_of("(;GM[4];B[hh]TE[2])");
    EXPECT_EQ(verdict_sign(verdict_on(tree.record(), tree.node())), "!!");
    tree.apply(verdict_edit(tree.record(), tree.node(), MoveVerdict::bad));
    EXPECT_EQ(sgf_body(tree.record()), ";B[hh]BM[1])");
    for (const MoveVerdict verdict : all_verdicts) {
        tree.apply(verdict_edit(tree.record(), tree.node(), verdict));
        EXPECT_EQ(verdict_on(study_of("(;GM[4]" + sgf_body(tree.record())).record(), tree.node()),
                  verdict);
    }
    EXPECT_THAT(verdict_edit(tree.record(), root_node, MoveVerdict::good), IsEmpty());
}

TEST(StudyEdits, ReplaceAResultInWordsOnlyWhenAnotherIsChosen) {
    GameTree tree = study_of("(;RE[Void];B[hh])");
    tree.apply(change_details(tree.record(), {.black = " Anna ", .date = "2026-03-14"}, true));
    EXPECT_EQ(sgf_body(tree.record()), "PB[Anna]DT[2026-03-14]RE[Void];B[hh])");
    tree.apply(
        change_details(tree.record(), {.stated_outcome = {Result::white_wins, Ending::time}}));
    EXPECT_EQ(sgf_body(tree.record()), "RE[W+T];B[hh])");
}

TEST(StudyEdits, TurnStonesLabelsMarksAndArrowsButNoText) {
    GameTree tree = study_of("(;SZ[5]AB[aa]XX[aa];W[ba]LB[ca:aa]SQ[aa:bc]AR[aa:ca]C[a5];B[])");
    tree.apply({Symmetry::turn_clockwise});
    EXPECT_EQ(sgf_body(tree.record()), "AB[ea]XX[aa];W[eb]LB[ec:aa]SQ[ca:eb]AR[ea:ec]C[a5];B[])");
}

TEST(StudyEdits, MarkThePointsOfATurnedBoardAsTheyAreShown) {
    GameTree tree = study_of("(;SZ[5];B[cc]LB[aa:x]TR[ba])");
    tree.apply({Symmetry::turn_clockwise});
    tree.apply({Symmetry::mirror_top_bottom});
    EXPECT_EQ(markup_at(tree.record(), tree.line()),
              (std::vector<Markup>{{at("e2"), MarkupKind::triangle},
                                   {at("e1"), MarkupKind::label, "x"}}));
    tree.apply({Symmetry::mirror_top_bottom});
    tree.apply(toggle_shape(tree, at("e4"), MarkupKind::triangle));
    tree.apply(set_label_at(tree, at("b1"), "y"));
    EXPECT_EQ(sgf_body(tree.record()), ";B[cc]LB[ea:x][be:y])");
}

TEST(ARecordsCopy, KeepsEachCommentOfALargeTree) {
    Record record;
    for (NodeId node = 1; node <= 1000; ++node) {
        record.set_comment(record.append(node - 1, std::nullopt), std::to_string(node));
    }
    const Record copy = record;
    for (NodeId node = 2; node <= 1000; node += 2) {
        record.set_comment(node, "New");
    }
    for (NodeId node = 1; node <= 1000; ++node) {
        ASSERT_EQ(copy.comment(node), std::to_string(node));
        ASSERT_EQ(record.comment(node), node % 2 == 0 ? "New" : std::to_string(node));
    }
}

TEST(ARecordsCopy, IsNotChangedByLaterEdits) {
    GameTree tree = study_of("(;GM[4];B[ah]LB[aa:A]C[Old])");
    const Record copy = tree.record();
    tree.apply(write_comment(tree, "New"));
    tree.apply({Symmetry::half_turn});
    EXPECT_EQ(sgf_body(copy), ";B[ah]LB[aa:A]C[Old])");
    EXPECT_EQ(sgf_body(tree.record()), ";B[oh]LB[oo:A]C[New])");
}

} // namespace
} // namespace cinque::test
