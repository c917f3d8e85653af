#include "tests/core/records/readings.hpp"

namespace cinque::test {
namespace {

std::string psq_ending_in(const std::string& ending) {
    return "Piskvorky 20x20, 11:11, 0\n1,1,456\n10,11\n" + ending;
}

TEST(Psq, CountsFromOneAndFromTheTopWithOrWithoutTimes) {
    EXPECT_EQ(reading(psq_ending_in("")), "a20j10");
    EXPECT_EQ(reading(psq_ending_in("0\n")), "a20j10");
}

TEST(Psq, TheLastLineIsALeagueAndNamesNoWinner) {
    const Record record = record_of(psq_ending_in("one.exe\ntwo.zip\n-1\n1,Standard1\n"));
    EXPECT_EQ(moves_of(record.line()), "a20j10");
    EXPECT_EQ(record.header.rule, Rule::standard);
    EXPECT_FALSE(record.header.rule_assumed);
    EXPECT_EQ(record.outcome().result, Result::unfinished);
    for (const std::string league : {"Freestyle20", "Fastgame"}) {
        const Header header = record_of(psq_ending_in("a\nb\n-1\n2," + league)).header;
        EXPECT_EQ(header.rule, Rule::freestyle);
        EXPECT_FALSE(header.rule_assumed);
    }
}

TEST(Psq, RenjuAndCaroOpenWithANoteAndStaySoWhenConverted) {
    for (const std::string league : {"Renju", "Caro"}) {
        const FoundGame game = read_games(psq_ending_in("a\nb\n-1\n1," + league))[0];
        EXPECT_THAT(sentences(game.notes), ElementsAre(HasSubstr(league)));
        EXPECT_TRUE(record_of(write_game(*game.record, Format::sgf)).header.view_only);
        EXPECT_TRUE(record_of(write_game(record_of("(;RU[" + league + "])"), Format::psq))
                        .header.view_only);
    }
}

TEST(Psq, TheSeatThatBeganIsBlack) {
    EXPECT_EQ(record_of("Piskvorky 20x20, 7:7, 0\n1,1\none\ntwo\n0").header.black, "one");
    EXPECT_EQ(record_of("Piskvorky 20x20, 7:7, 1\n1,1\none\ntwo\n0").header.black, "two");
}

TEST(Psq, WithoutALeaguePlayPastASixMeansExactlyFive) {
    const auto header = [](std::string_view moves) {
        return record_of(write_game(record_of(moves), Format::psq)).header;
    };
    EXPECT_EQ(header(play_past_six).rule, Rule::standard);
    EXPECT_TRUE(header(play_past_six).rule_assumed);
    EXPECT_EQ(header(black_five).rule, Rule::freestyle);
    EXPECT_TRUE(header(black_five).rule_assumed);
}

TEST(Psq, AnErrorNamesItsLineAndCause) {
    EXPECT_THAT(reading("Piskvorky 20x15, 0:0, 0\n1,1"), HasSubstr("Line 1: The board is oblong"));
    EXPECT_THAT(reading("Piskvorky 40x40, 0:0, 0\n1,1"), HasSubstr("Line 1: The board is 40×40"));
    EXPECT_EQ(reading(psq_ending_in("\n1,1,5")), "Line 5: a20 is played twice.");
    EXPECT_EQ(reading(psq_ending_in("0,3,5")), "Line 4: 0,3,5 is off the 20×20 board.");
    for (const std::string damaged : {"3,x\n4,4\n", "3,x", "3,\n0", "3,4x,5\n0", "3,x\na\nb\n0"}) {
        EXPECT_THAT(reading(psq_ending_in(damaged)), HasSubstr("Line 4: \"3,")) << damaged;
    }
}

TEST(Psq, JoinedFilesAreACollection) {
    EXPECT_THAT(readings(psq_ending_in("0\n") + psq_ending_in("1,1\n2,2\n") + psq_ending_in("2,2")),
                ElementsAre("a20j10", "Line 8: a20 is played twice.", "a20j10b19"));
}

TEST(Psq, KeepsTimesAndTheLastLinesThroughSgf) {
    const std::string psq =
        "Piskvorky 20x20, 0:0, 0\n1,1,456\n10,11,7\none.exe\ntwo.ZIP\n-1\n2,Freestyle1\n";
    EXPECT_EQ(write_game(record_of(write_game(record_of(psq), Format::sgf)), Format::psq), psq);
}

TEST(Psq, ANameNeverBecomesAMove) {
    Record record(game_of("h8"));
    record.header.black = "3,4";
    record.header.white = "two\n5,5";
    EXPECT_EQ(reading(write_game(record, Format::psq)), "h8");
    record.header.black = "5, Ann";
    record.header.white = "-1";
    EXPECT_EQ(record_of(write_game(record, Format::psq)).header.white, "-1");
}

TEST(Psq, MarksPeopleSoThatPiskvorkRunsNoEngineOfTheirName) {
    Record record(game_of("h8"));
    record.header.black = "Anna";
    EXPECT_THAT(write_game(record, Format::psq), testing::EndsWith("\nhomo-Anna\nhomo-2\n0\n"));
    for (const std::string name : {"", "1", "?", "homo-x.exe", "pisq7.exe"}) {
        record.header.white = name;
        EXPECT_EQ(record_of(write_game(record, Format::psq)).header.white, name);
    }
}

TEST(Psq, AFileThatIsCutInAMoveSaysSoAndInventsNone) {
    const std::string start = "Piskvorky 15x15, 11:11, 0\n8,8,0\n";
    for (const auto& [rest, moves] : {std::pair{"1", "h8"},
                                      {"10", "h8"},
                                      {"10\n", "h8"},
                                      {"10,", "h8"},
                                      {"10,1", "h8"},
                                      {"10,12", "h8j4"},
                                      {"10,1,", "h8j15"}}) {
        EXPECT_EQ(reading(start + rest), moves) << rest;
        EXPECT_THAT(notes_of(start + rest),
                    ElementsAre(HasSubstr("Line 3: The file is cut short")));
        EXPECT_TRUE(read_games(start + rest)[0].moves_in_doubt);
    }
    for (const char* whole : {"0", "-1", "1\n", "a\nb\n1", "9,9,5"}) {
        EXPECT_THAT(notes_of(start + whole), IsEmpty()) << whole;
    }
}

TEST(Rec, HasTwoNamesAndCountsFromZeroOnTwenty) {
    const Record record = record_of("One\nTwo\n0,0,5\n19,19,7\n");
    EXPECT_EQ(moves_of(record.line()), "a20t1");
    EXPECT_EQ(record.header.black, "One");
    EXPECT_EQ(record.header.white, "Two");
    EXPECT_EQ(reading("One\nTwo\n20,0,5\n"), "Line 3: 20,0,5 is off the 20×20 board.");
}

TEST(Sav, GivesTheRowBeforeTheColumn) {
    EXPECT_EQ(reading("15\n15\n2\n0 1\n7 7\n"), "b15h8");
    EXPECT_TRUE(record_of("15\n15\n0\n").header.rule_assumed);
}

TEST(Sav, AnErrorNamesItsLineAndCause) {
    EXPECT_THAT(reading("15\n20\n0\n"), HasSubstr("Line 1: The board is oblong"));
    EXPECT_EQ(reading("15\n15\n2\n0 1\n"),
              "Line 3: The number of moves is given as 2, but it is 1.");
    EXPECT_EQ(reading("15\n15\n2\n0 1\n0 1"), "Line 5: b15 is played twice.");
    EXPECT_EQ(reading("15\n15\n1\n15 0"), "Line 4: 15 0 is off the 15×15 board.");
    EXPECT_THAT(reading("15\n15\n1\n7"), HasSubstr("Line 4: \"7\" is not a move"));
}

TEST(Formats, WhatIsNoGameIsRefused) {
    EXPECT_EQ(reading(" \n"), "There is no game in it.");
    EXPECT_THAT(reading("Dear reader"), HasSubstr("\"Dear\" is not a point"));
    EXPECT_THAT(reading(std::string("PK\3\4\0\0", 6)), HasSubstr("not a game in SGF"));
    EXPECT_THAT(reading("0,0\n1,0\n1,3\n"), HasSubstr("Line 1: "));
}

TEST(Formats, SayWhatWouldBeDropped) {
    const Record record =
        record_of("(;SZ[20]RU[standard]PB[Ann]RE[B+R];B[hh]C[Hm](;W[ii]TR[aa])(;W[jj]))");
    EXPECT_THAT(losses(record, Format::sgf), IsEmpty());
    EXPECT_THAT(sentences(losses(record, Format::psq)),
                ElementsAre(HasSubstr("Variations"), HasSubstr("Comments"), HasSubstr("marks"),
                            HasSubstr("result")));
    EXPECT_THAT(sentences(losses(record, Format::text)),
                testing::IsSupersetOf({HasSubstr("names"), HasSubstr("rule"), HasSubstr("size")}));
    EXPECT_THAT(losses(record_of(black_five), Format::text), IsEmpty());
    EXPECT_THAT(sentences(losses(record_of("(;B[hh];B[aa])"), Format::text)),
                ElementsAre(HasSubstr("cut short")));
}

TEST(Formats, SetUpStonesBecomeMovesOnlyIfTheColoursStayRight) {
    const Record record = record_of("(;AB[aa][bb]AW[cc];W[hh])");
    EXPECT_EQ(write_game(record, Format::text), "a15c13b14h8\n");
    EXPECT_THAT(sentences(losses(record, Format::text)),
                ElementsAre("Set-up stones become moves."));
    EXPECT_THROW(write_game(record_of("(;AB[aa][bb];W[hh])"), Format::text), Error);
    EXPECT_THROW(write_game(record_of("(;W[hh])"), Format::psq), Error);
}

} // namespace
} // namespace cinque::test
