#include "core/records/sgf/sgf.hpp"
#include "core/records/sgf/tokens.hpp"
#include "tests/core/records/readings.hpp"

#include <utility>

namespace cinque::test {
namespace {

TEST(Sgf, IsWrittenWithItsHeaderAndRowsFromTheTop) {
    Record record(game_of("a15 h8"));
    record.header.black = "Ann [1]\\";
    record.header.white = "Hard";
    record.header.stated_outcome = {Result::white_wins, Ending::time};
    const std::string text = write_game(record, Format::sgf);
    EXPECT_THAT(text, testing::StartsWith("(;FF[4]GM[4]CA[UTF-8]AP[Cinque:"));
    EXPECT_THAT(text, testing::EndsWith(
                          "SZ[15]RU[freestyle]PB[Ann [1\\]\\\\]PW[Hard]RE[W+T]\n;B[aa];W[hh])\n"));
    EXPECT_THAT(write_game(Record(game_of(black_five)), Format::sgf), HasSubstr("RE[B+]"));
}

TEST(Sgf, AnotherGamesNumberOpensWithANote) {
    EXPECT_THAT(sentences(read_games("(;GM[1];B[hh])")[0].notes), ElementsAre(HasSubstr("GM[1]")));
    EXPECT_THAT(sentences(read_games("(;GM[5];B[hh])")[0].notes), ElementsAre(HasSubstr("GM[5]")));
    EXPECT_THAT(read_games("(;GM[4];B[hh])")[0].notes, IsEmpty());
}

TEST(Sgf, GoIsRefusedOnEvidence) {
    EXPECT_EQ(reading("(;GM[1]\n;B[hh];W[aa]\n;B[hh])"),
              "Line 3: h8 is played twice, so this may be a game of Go.");
    EXPECT_EQ(reading("(;GM[1]\nHA[2];W[hh])"), "Line 2: This is a game of Go: it has a handicap.");
    EXPECT_THAT(reading("(;GM[1]RE[B+6.5];B[hh])"), HasSubstr("Go: its result is a score"));
    EXPECT_EQ(reading("(;GM[1]HA[0]KM[6.5]RE[W+1];B[hh])"), "h8");
}

TEST(Sgf, AnErrorNamesItsLineAndCause) {
    EXPECT_EQ(reading("(;GM[4]\r;B[hh]\r\n;W[hh])"), "Line 3: h8 is played twice.");
    EXPECT_EQ(reading("(;GM[4]\n;B[hp])"), "Line 2: hp is off the 15×15 board.");
    EXPECT_THAT(reading("(;\nSZ[9:13])"), HasSubstr("Line 2: The board is oblong (9×13)"));
    EXPECT_THAT(reading("(;SZ[27])"), HasSubstr("27×27"));
    EXPECT_THAT(reading("(;SZ[big])"), HasSubstr("\"big\" is not a board size"));
    EXPECT_THAT(reading("(;B[h8])"), HasSubstr("\"h8\" is not a point"));
    EXPECT_THAT(reading("(;B[hh]\n\n;Wig])"), HasSubstr("Line 3: \"Wig])\" is not SGF"));
    EXPECT_THAT(reading("\n(;B[hh];W[a"),
                HasSubstr("Line 2: The game that starts here is cut off"));
}

TEST(Sgf, TheBoardIsFifteenUnlessTheFileSays) {
    EXPECT_EQ(reading("(;B[aa])"), "a15");
    EXPECT_EQ(reading("(;B[aa]SZ[20])"), "a20");
    EXPECT_EQ(reading("(;SZ[20:20];B[tt])"), "t1");
    EXPECT_EQ(reading("(;;SZ[9];B[aa])"), "a9");
}

TEST(Sgf, TheRuleIsAWordInAnyCaseOrTheProtocolsNumber) {
    const auto rule = [](const std::string& word) {
        const Header header = record_of("(;RU[" + word + "])").header;
        return header.view_only      ? header.rule_word
               : header.rule_assumed ? "assumed"
                                     : std::string(rule_id(header.rule));
    };
    EXPECT_EQ(rule("FreeStyle"), "freestyle");
    EXPECT_EQ(rule("STANDARD"), "standard");
    EXPECT_EQ(rule("0"), "freestyle");
    EXPECT_EQ(rule("1"), "standard");
    EXPECT_EQ(rule("4"), "Renju");
    EXPECT_EQ(rule("9"), "Caro");
    EXPECT_EQ(rule("renju"), "renju");
    EXPECT_EQ(rule("Gomoku"), "assumed");
    EXPECT_EQ(rule("Japanese"), "assumed");
}

TEST(Sgf, ReadsResults) {
    const auto outcome = [](const std::string& word) {
        return record_of("(;RE[" + word + "])").outcome();
    };
    EXPECT_EQ(outcome("W+1"), Outcome{Result::white_wins});
    EXPECT_EQ(outcome("Draw"), Outcome{Result::draw});
    EXPECT_EQ(outcome("b+Resign"), (Outcome{Result::black_wins, Ending::resignation}));
    EXPECT_EQ(outcome("B+F"), (Outcome{Result::black_wins, Ending::forfeit}));
    EXPECT_EQ(outcome("Void"), Outcome{});
}

TEST(Sgf, ReadsOddButRealShapes) {
    EXPECT_EQ(reading("(;GM[4]B[hh];W[ig])"), "h8i9");
    EXPECT_EQ(reading("(;GM[4];;B[hh];;W[ig];)"), "h8i9");
    EXPECT_EQ(reading("(;GM[4];B[hh]W[ig])"), "h8i9");
    EXPECT_EQ(reading("Hello (; wink) there\n( ; GM [4] ; B [hh] )\nBye (now)"), "h8");
    EXPECT_EQ(reading("(;GaMe[4]SiZe[9];Black[aa])"), "a9");
    EXPECT_EQ(record_of("(;C[one]C[t\\\nwo])").comment(root_node), "one\ntwo");
    const Board board = record_of("(;AB[aa:cc]AW[oo][bb];AE[aa])").line().game.board();
    EXPECT_EQ(board.stone_count(), 9);
    EXPECT_EQ(board.at(at("c13")), Stone::black);
    EXPECT_EQ(board.at(at("b14")), Stone::white);
}

TEST(Sgf, SavingKeepsWhatIsNotShown) {
    const std::string text = write_game(
        record_of("(;RU[Gomoku]RE[Void]XYZ[a][b\\]];B[hh]LB[aa:1]TR[bb];W[];AE[hh])"), Format::sgf);
    EXPECT_THAT(text, HasSubstr("RU[Gomoku]"));
    EXPECT_THAT(text, HasSubstr("RE[Void]XYZ[a][b\\]]\n;B[hh]LB[aa:1]TR[bb];W[];AE[hh])"));
}

TEST(Sgf, OneBadGameHidesNoOther) {
    for (const std::string bad :
         {"(;GM[4];B[zz])", "(;GM[4];B[hh]", "(;GM[4];B[h", "(;GM[4]C[unfinished",
          "(;GM[4];[(;B[hh])(;B[ii]))", "(;GM[4](;B[hh]"}) {
        EXPECT_THAT(readings("(;B[aa])\n" + bad + "\n(;FF[4];B[bb])(;B[cc])"),
                    ElementsAre("a15", HasSubstr("Line 2: "), "b14", "c13"))
            << bad;
    }
}

TEST(Sgf, ACommentMayQuoteSgf) {
    EXPECT_EQ(record_of("(;C[See (;GM[4\\];B[aa\\])];B[hh])").comment(root_node),
              "See (;GM[4];B[aa])");
    Record record;
    record.set_comment(root_node, "(;GM[4");
    EXPECT_EQ(record_of(write_game(record, Format::sgf)).comment(root_node), "(;GM[4");
}

TEST(Sgf, AVariationIsNeverWrittenLikeTheStartOfAGame) {
    const Record record = record_of("(;B[hh](;C[Copied]GM[4];W[ig])(;W[aa]))");
    EXPECT_EQ(reading(write_game(record, Format::sgf)), "h8i9");
}

TEST(Sgf, WhateverIsWrittenCanBeReadHoweverDeepItIsNested) {
    Record record;
    NodeId node = root_node;
    for (int depth = 0; depth < 10'001; ++depth) {
        const NodeId parent = std::exchange(node, record.append(node, std::nullopt));
        record.append(parent, std::nullopt);
    }
    record.append(node, Move{at("h8"), Stone::black});
    EXPECT_EQ(reading(write_game(record, Format::sgf)), "h8");
}

TEST(Sgf, AGamePastTheReadersLimitIsNotWritten) {
    const Record record = record_of("(;AB[aa:bb]PB[Ann];W[hh]C[Hm](;B[ii]TR[aa][bb])(;B[jj];))");
    sgf::GameTokens read;
    sgf::tokenise(write_sgf(record), 0, {}, read);
    EXPECT_NO_THROW(write_sgf(record, read.tokens.size()));
    EXPECT_THROW(write_sgf(record, read.tokens.size() - 1), Error);
}

TEST(Sgf, AGameHasALimitOnItsItems) {
    std::string text = "(;SZ[26]AB";
    for (std::size_t stones = 0; stones <= max_game_items; stones += 26 * 26) {
        text += "[aa:zz]";
    }
    EXPECT_THAT(reading(text + ")"), HasSubstr("limit of 5000000"));
}

} // namespace
} // namespace cinque::test
