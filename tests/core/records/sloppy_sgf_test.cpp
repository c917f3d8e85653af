#include "tests/core/records/readings.hpp"

#include <algorithm>
#include <utility>

namespace cinque::test {
namespace {

// Of every game and variation, each as its colour and point, in the order of the file.
std::string all_moves(const std::vector<FoundGame>& games) {
    std::string moves;
    for (const FoundGame& game : games) {
        const Record& record = game.record.value();
        for (std::optional node = root_node; node; node = record.next_in_tree(*node)) {
            if (const std::optional<Move> move = record.move(*node)) {
                moves += (move->stone == Stone::black ? 'B' : 'W') + to_string(move->point);
            }
        }
        moves += '\n';
    }
    return moves;
}

// What the text reads as, unless reading it reports an error or a doubt.
std::optional<std::string> moves_read_without_doubt(const std::string& text) {
    try {
        const std::vector<FoundGame> games = read_games(text);
        const bool reported = std::ranges::any_of(games, [](const FoundGame& game) {
            return !game.record || (game.moves_in_doubt && !game.notes.empty());
        });
        return reported ? std::nullopt : std::optional(all_moves(games));
    } catch (const Error&) {
        return std::nullopt;
    }
}

TEST(SloppySgf, NoSingleBracketAddedOrLostCostsAMoveInSilence) {
    const std::string text = "(;GM[4]PB[Ann];B[hh]C[Hm];W[ii](;B[jj]C[Ok])(;C[Or]B[kk];W[aa]))\n"
                             "(;PB[Bo];B[gg];W[hh]C[End])\n"
                             "(;B[ff];W[gg])\n";
    const std::string moves = all_moves(read_games(text));
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        for (const char bracket : {'(', ')', '[', ']'}) {
            const std::string added = std::string(text).insert(offset, 1, bracket);
            EXPECT_EQ(moves_read_without_doubt(added).value_or(moves), moves) << added;
            if (text[offset] == bracket) {
                const std::string lost = std::string(text).erase(offset, 1);
                EXPECT_EQ(moves_read_without_doubt(lost).value_or(moves), moves) << lost;
            }
        }
    }
}

TEST(SloppySgf, AGameThatIsClosedTooEarlyGoesOnWithANote) {
    for (const char* text : {"(;GM[4];B[hh]\n);W[ii];B[jj])", "(;B[hh]\n)C[x];W[ii];B[jj])",
                             "(;B[hh]\nC[joseki (see [1]) is best];W[ii];B[jj])"}) {
        EXPECT_EQ(reading(text), "h8i7j6") << text;
        EXPECT_THAT(notes_of(text), ElementsAre(HasSubstr("Line 2: "))) << text;
    }
}

TEST(SloppySgf, AGameMayLackItsOpeningBracketOrFirstSemicolon) {
    const std::string text = "(;B[hh])\n;GM[4];B[gg])\n(\nGM[4]SZ[9];B[aa])(;B[ff])";
    EXPECT_THAT(readings(text), ElementsAre("h8", "g9", "a9", "f10"));
    EXPECT_THAT(sentences(read_games(text)[1].notes),
                ElementsAre("Line 2: The game that starts here has no opening bracket."));
    EXPECT_EQ(reading("(B[hh](W[ig])(;W[aa]))"), "h8i9");
    EXPECT_THAT(readings("(GM[4];B[hh])(GM[4];Bii])(GM[4];B[aa])"),
                ElementsAre("h8", HasSubstr("is not SGF"), "a15"));
}

TEST(SloppySgf, ATextThatLacksItsClosingBracketEndsBeforeTheNextNode) {
    const std::string text = "(;;B[hh]C[Good;W[ig];B[aa])";
    EXPECT_EQ(reading(text), "h8i9a15");
    EXPECT_EQ(record_of(text).line().comments[1], "Good");
    EXPECT_THAT(notes_of(text), ElementsAre(HasSubstr("lacks its closing")));
}

TEST(SloppySgf, ATextKeepsItsUnescapedBrackets) {
    for (const std::string comment :
         {"Anna[2d]", "best [ig] by far", "[1] good [2] bad", "a [1] and [2]", "smile :] ok",
          "[[deep]] down", "(see [1]) first", "not B[aa] but W[bb] here", "try ;W[bb] here"}) {
        const std::string text = "(;GM[4]PB[x];B[hh]C[" + comment + "];W[ig])";
        EXPECT_EQ(reading(text), "h8i9") << comment;
        EXPECT_EQ(record_of(text).line().comments[1], comment);
    }
    const FoundGame game = read_games("(;PB[Anna[2d]]PW[Bert];B[hh])")[0];
    EXPECT_EQ(game.record.value().header.black, "Anna[2d]");
    EXPECT_EQ(game.record.value().header.white, "Bert");
    EXPECT_FALSE(game.moves_in_doubt);
}

TEST(SloppySgf, StrayTextBetweenNodesIsSkippedWithANote) {
    const std::string text = "(;B[hh]C[x]\n---\n;W[ig] 3. ;4B[aa])";
    EXPECT_EQ(reading(text), "h8i9a15");
    EXPECT_THAT(notes_of(text), ElementsAre("Line 2: \"---\" is not SGF, and is skipped.",
                                            "Line 3: \"3.\" is not SGF, and is skipped."));
    EXPECT_FALSE(read_games(text)[0].moves_in_doubt);
    EXPECT_TRUE(read_games("(;B[hh];W ig;B[aa])")[0].moves_in_doubt);
}

TEST(SloppySgf, TextAroundAGameIsReportedOnlyIfItHoldsMoves) {
    EXPECT_THAT(notes_of("From: Ann [club]\n(;B[hh]C[x])\nBye :] (see you at 10)"), IsEmpty());
    for (const char* text : {"(;B[hh])\nThen W[ii] wins.", "(;B[hh])\n;W[ii]",
                             "(;B[hh])\nh8 i9 j10", "\nW[ii] (;B[hh])"}) {
        EXPECT_EQ(reading(text), "h8");
        EXPECT_THAT(notes_of(text), ElementsAre(HasSubstr("Line 2: Moves stand outside"))) << text;
    }
}

TEST(SloppySgf, APropertyMayHaveADigit) {
    EXPECT_EQ(record_of("(;5A[ij];B[hh])").property(root_node, "5A"), "ij");
    for (const char* damaged : {"(;B[hh];W2[ii])", "(;B[hh];x2W[ii])"}) {
        EXPECT_THAT(reading(damaged), HasSubstr("is not SGF"));
    }
}

TEST(SloppySgf, ResignAsAMoveIsTheResultOfTheMainLineOnly) {
    EXPECT_EQ(record_of("(;B[hh];W[Resign])").outcome(), record_of("(;RE[B+R])").outcome());
    EXPECT_EQ(reading("(;B[hh];W[resign])"), "h8");
    const Record record = record_of("(;B[hh](;W[ig])(;W[resign]))");
    EXPECT_EQ(record.outcome().result, Result::unfinished);
    EXPECT_THAT(write_game(record, Format::sgf), HasSubstr("(;C[resign])"));
}

TEST(SloppySgf, AfterASwapTheStonesStillAlternate) {
    EXPECT_EQ(reading("(;B[hh];W[ig];B[hg];W[swap];W[aa];B[bb])"), "h8i9h9a15b14");
    EXPECT_EQ(reading("(;B[hh];W[ig];B[hg];W[swap];B[aa];W[bb])"), "h8i9h9a15b14");
}

TEST(SloppySgf, WhatCinqueWritesNeedsNoRepair) {
    for (const char* comment : {"see W[ii", "x;W[ii", "a [1] b", "] ;B[aa]", "[", "C[x\\"}) {
        Record record(game_of("h8 i9"));
        record.set_comment(root_node, comment);
        const FoundGame read = read_games(write_game(record, Format::sgf))[0];
        EXPECT_EQ(read.record.value().comment(root_node), comment);
        EXPECT_THAT(read.notes, IsEmpty()) << comment;
    }
}

} // namespace
} // namespace cinque::test
