#include "tests/core/records/readings.hpp"

namespace cinque::test {
namespace {

TEST(MoveText, ReadsWhatPeopleType) {
    for (const char* text : {"h8i9j10", "H8, I9, J10", "h8_i9_j10", "1. h8 2. i9 3. j10",
                             "h8\u00A0i9\u3000j10", "h8\ni9\n\nj10\n", "1. h8 2.\ni9\n3.\nj10"}) {
        EXPECT_EQ(reading(text), "h8i9j10") << text;
    }
}

TEST(MoveText, LinesAreGamesOnlyIfEachIsThreePointsRunTogether) {
    EXPECT_THAT(readings("h8i9j10\n\nh8a1a2a3\n"), ElementsAre("h8i9j10", "h8a1a2a3"));
    EXPECT_THAT(readings("h8i9j10\na1a2"), ElementsAre("h8i9j10a1a2"));
    EXPECT_THAT(readings("h8 i9 j10\na1 a2 a3"), ElementsAre("h8i9j10a1a2a3"));
    EXPECT_THAT(
        readings("h8i9j10\nh8h8a1\nh8?\na1a2a3"),
        ElementsAre("h8i9j10", "Line 2: h8 is played twice.", HasSubstr("Line 3: "), "a1a2a3"));
}

TEST(MoveText, TakesTheCurrentSizeOrTheSmallestThatFits) {
    EXPECT_EQ(record_of("a1").header.size, 15);
    EXPECT_EQ(record_of("p1").header.size, 19);
    EXPECT_EQ(record_of("a20").header.size, 20);
    EXPECT_EQ(record_of("u1").header.size, 26);
    EXPECT_EQ(record_of("a1", {.size = 9}).header.size, 9);
    EXPECT_EQ(record_of("a10", {.size = 9}).header.size, 15);
    EXPECT_EQ(reading("a1\na10", {.size = 9, .size_may_grow = false}),
              "Line 2: a10 is off the 9×9 board.");
    EXPECT_EQ(reading("a27"), "Line 1: a27 is off the 26×26 board.");
}

TEST(MoveText, MayEndInAResult) {
    for (const auto& [word, result] : {std::pair{"1-0", Result::black_wins},
                                       {"0:1.", Result::white_wins},
                                       {"B+R", Result::black_wins},
                                       {"draw", Result::draw},
                                       {"1 – 0", Result::black_wins},
                                       {"(0-1)", Result::white_wins},
                                       {"1/2-1/2", Result::draw},
                                       {"½–½", Result::draw},
                                       {"*", Result::unfinished}}) {
        for (const std::string before : {"1. h8 i9 2. j10 ", "h8i9j10\n\n", "h8,i9,j10,"}) {
            EXPECT_EQ(reading(before + word), "h8i9j10") << before << word;
            EXPECT_EQ(record_of(before + word).outcome().result, result) << before << word;
        }
    }
    EXPECT_THAT(readings("h8 i9\nj10 1-0\nh8\na1 0-1"), ElementsAre("h8i9j10", "h8a1"));
}

TEST(MoveText, AFiveOutweighsTheWrittenResult) {
    const std::string text = std::string(black_five) + " 0-1";
    EXPECT_EQ(record_of(text).outcome().result, Result::black_wins);
    EXPECT_THAT(notes_of(text), ElementsAre(HasSubstr("not what the board shows")));
    EXPECT_THAT(notes_of(std::string(black_five) + " 1-0"), IsEmpty());
}

TEST(MoveText, MayBeTheEndOfALink) {
    for (const char* link :
         {"https://www.gomocalc.com/#/h8i9j10", "gomocalc.com/#/h8i9j10",
          "<https://gomocalc.com/#/h8i9j10>", "https://www.playok.com/p/?g=gm+h8i9j10#2",
          "https://www.playok.com/p/?g=gm%2Bh8i9j10&x=1"}) {
        EXPECT_EQ(reading(link), "h8i9j10") << link;
    }
    EXPECT_THAT(readings("https://gomocalc.com/#/h8i9\nhttps://gomocalc.com/#/a1"),
                ElementsAre("h8i9", "a1"));
    EXPECT_THAT(reading("https://www.playok.com/p/?g=gm148862421#38"), HasSubstr("holds no moves"));
}

TEST(MoveText, ABlankLinePartsGamesThatCannotBeOne) {
    EXPECT_THAT(readings("h8 i9 j10\n\nh8 a1\nb2"), ElementsAre("h8i9j10", "h8a1b2"));
    EXPECT_THAT(readings("1. h8 i9\n\n1. a1 b2"), ElementsAre("h8i9", "a1b2"));
    EXPECT_EQ(reading("h8\n\ni9\n\nh8"), "Line 5: h8 is played twice.");
}

TEST(MoveText, MovesThatMayBeTwoGamesAreOneWithANote) {
    const FoundGame game = read_games("h8 i9\n\na1 b2").at(0);
    EXPECT_EQ(moves_of(game.record.value().line()), "h8i9a1b2");
    EXPECT_THAT(sentences(game.notes),
                ElementsAre(HasSubstr("Line 2: The moves after this blank")));
    EXPECT_TRUE(game.moves_in_doubt);
    EXPECT_THAT(notes_of("1. h8 i9\n\n2. a1 b2"), IsEmpty());
    EXPECT_THAT(notes_of("h8\n\ni9\n\na1"), IsEmpty());
}

TEST(MoveText, GamesWithAMoveOnEachLineAreNotMergedInSilence) {
    EXPECT_THAT(readings("h8\ni9\n\nh8\na1"), ElementsAre("h8i9", "h8a1"));
    EXPECT_THAT(notes_of("h8\ni9\n\na1\nb2"),
                ElementsAre(HasSubstr("Line 3: The moves after this blank")));
}

std::string playok_game(const std::string& moves) {
    return "[Event \"?\"]\n[Date \"2020.01.02\"] [Time \"17:06:43\"]\n[Black \"first\"]\n"
           "[White \"second\"]\n[Result \"0-1\"]\n[GameType \"61,13\"]\n\n" +
           moves + '\n';
}

TEST(PlayOk, GivesItsTagsAndSkipsTheChoiceOfColour) {
    const Record record = record_of(playok_game("1. e4 k7 2. g11 white 3. -- j8 4.\ni9 0-1"));
    EXPECT_EQ(moves_of(record.line()), "e4k7g11j8i9");
    EXPECT_EQ(record.header.size, 13);
    EXPECT_EQ(record.header.date, "2020-01-02");
    EXPECT_EQ(record.header.event, "");
    EXPECT_EQ(record.header.black, "first");
    EXPECT_EQ(record.outcome().result, Result::white_wins);
    EXPECT_EQ(record.property(root_node, "GC"), "Time: 17:06:43");
}

TEST(PlayOk, NamesAndTheResultFollowTheSeatsThroughASwap) {
    for (const char* moves : {"1. e4 k7 2. g11 black 3. j8 i9 0-1", "1. e4 k7 2. g11 black"}) {
        const Record record = record_of(playok_game(moves));
        EXPECT_EQ(record.header.black, "second");
        EXPECT_EQ(record.header.white, "first");
        EXPECT_EQ(record.outcome().result, Result::black_wins);
    }
}

TEST(MoveText, ThatNamesTheSideOfEachMoveIsNoSwap) {
    EXPECT_EQ(record_of("Black h8 White i9 Black j10 1-0").outcome().result, Result::black_wins);
}

TEST(PlayOk, ItsMovesAloneAreMoveText) {
    EXPECT_EQ(reading("1. e4 k7 2. g11 white 3. -- j8 0-1"), "e4k7g11j8");
}

TEST(PlayOk, OneBadGameHidesNoOther) {
    EXPECT_THAT(readings(playok_game("1. a1 b2") + playok_game("1. a1 n1 0-1") +
                         "[Black first]\n1. a1 1-0\n" + playok_game("1. c3 1-0")),
                ElementsAre("a1b2", "Line 16: n1 is off the 13×13 board.",
                            HasSubstr("Line 17: \"[Black first]\" is not a tag"), "c3"));
}

} // namespace
} // namespace cinque::test
