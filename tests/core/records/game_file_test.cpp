#include "core/records/charsets.hpp"
#include "core/records/game_file.hpp"
#include "core/text/strings.hpp"
#include "tests/core/records/readings.hpp"
#include "tests/support/temporary_folder.hpp"

namespace cinque::test {
namespace {

class SavingBack : public testing::Test {
protected:
    [[nodiscard]] GameSource open(const std::string& bytes, std::size_t index,
                                  const ReadOptions& options = {}) const {
        write_file(file_, bytes);
        return open_game_file(file_, options).source_of(index);
    }

    [[nodiscard]] std::string content() const { return read_file(file_, mebibyte); }

    // The reason, after checking that the file is untouched.
    [[nodiscard]] std::string refusal(const GameSource& source, Format format = Format::sgf) const {
        const std::string before = content();
        try {
            save_game(record_, file_, format, source);
        } catch (const Error& error) {
            EXPECT_EQ(content(), before);
            return error.what();
        }
        return "saved";
    }

    // `record_` as SGF with these line ends, and none after it.
    [[nodiscard]] std::string saved(std::string_view line_end = "\n") const {
        std::string text(trim(write_game(record_, Format::sgf)));
        return text.replace(text.find('\n'), 1, line_end);
    }

    TemporaryFolder folder_;
    Path file_ = folder_ / "games.sgf";
    Record record_{game_of("a1 b2")};
};

TEST_F(SavingBack, ReplacesOneGameAndKeepsEveryOtherByte) {
    const std::string before = "\uFEFFClub night\r\n(;B[hh]\r\n)(;SZ[99])\r\n\r\n";
    const std::string after = " \n(;PB[Jos\xE9];B[aa])\r\nBye";
    const GameSource source = open(before + "(;B[gg]\r\n;W[ii])" + after, 2);
    save_game(record_, file_, Format::sgf, source);
    EXPECT_EQ(content(), before + saved("\r\n") + after);
}

TEST_F(SavingBack, KeepsUtf16) {
    const GameSource source = open(utf16(u"\uFEFF(;C[天😀])(;B[gg])\n", true), 1);
    save_game(record_, file_, Format::sgf, source);
    const std::string game = saved();
    EXPECT_EQ(content(),
              utf16(u"\uFEFF(;C[天😀])" + std::u16string(game.begin(), game.end()) + u'\n', true));
}

TEST_F(SavingBack, CanBeDoneAgainAndUnderAnotherSpellingOfTheName) {
    GameSource source = open("(;B[hh])(;B[gg])(;B[ff])", 1);
    source = save_game(Record(game_of("c3")), file_, Format::sgf, source);
    save_game(record_, folder_ / "." / "games.sgf", Format::sgf, source);
    EXPECT_THAT(readings(content()), ElementsAre("h8", "a1b2", "f10"));
}

TEST_F(SavingBack, WorksInCollectionsOfPsqAndMoveText) {
    const std::string psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n0\n";
    save_game(record_, file_, Format::psq, open(psq + psq + '\n' + psq, 1));
    EXPECT_EQ(content(), psq + write_game(record_, Format::psq) + '\n' + psq);
    save_game(Record(game_of("a1 b2 c3")), file_, Format::text, open("h8i9j10\nh8g7f6\n", 0));
    EXPECT_EQ(content(), "a1b2c3\nh8g7f6\n");
}

TEST_F(SavingBack, RefusesWhatWouldSpoilTheOtherGames) {
    EXPECT_THAT(refusal(open("(;B[hh])(;B[gg])", 0), Format::psq), HasSubstr("another format"));
    EXPECT_THAT(refusal(open("h8i9j10\nk8k9k10\n", 0), Format::text), HasSubstr("read back"));
}

TEST_F(SavingBack, RefusesAFileThatHasChanged) {
    const GameSource source = open("(;B[hh])(;B[gg])", 1);
    write_file(file_, "(;B[gg])(;B[hh])");
    EXPECT_THAT(refusal(source), HasSubstr("games.sgf is not overwritten. It has changed"));
}

TEST_F(SavingBack, RefusesAFileWithSkippedMovesAnywhere) {
    EXPECT_THAT(refusal(open("(;B[hh]);W[ii]", 0)), HasSubstr("may have been skipped"));
    EXPECT_THAT(refusal(open("(;B[aa])(;B[hh]);W[ii]", 0)), HasSubstr("may have been skipped"));
}

TEST_F(SavingBack, RefusesAGameWithUnreadTextUntilItsSetIsNamed) {
    const std::string games = "(;PB[Jos\xE9])(;PB[Zo\xEB])";
    EXPECT_THAT(refusal(open(games, 0)), HasSubstr("character set"));
    const ReadOptions latin{.charset = find_charset("latin1")};
    record_.header.black = "José";
    save_game(record_, file_, Format::sgf, open(games, 0, latin));
    const std::vector<FoundGame> read = open_game_file(file_, latin).games;
    EXPECT_EQ(read.at(0).record.value().header.black, "José");
    EXPECT_EQ(read.at(1).record.value().header.black, "Zoë");
}

TEST_F(SavingBack, CanBeDoneAgainAfterACharacterSetWasNamed) {
    GameSource source = open("Piskvorky 15x15, 11:11, 0\n8,8,0\n\xCC\xEC\nAnn\n0\n", 0,
                             {.charset = find_charset("GBK")});
    record_.header.black = "天";
    source = save_game(record_, file_, Format::psq, source);
    record_.header.white = "Bob";
    save_game(record_, file_, Format::psq, source);
    EXPECT_EQ(content(), write_game(record_, Format::psq));
}

TEST_F(SavingBack, AGameFromElsewhereJoinsACollection) {
    write_file(file_, "(;B[hh])\r\n(;SZ[99])");
    const GameSource added = save_game(record_, file_, Format::sgf, place_for_new_game(file_));
    EXPECT_EQ(content(), "(;B[hh])\r\n(;SZ[99])\r\n" + saved("\r\n") + "\r\n");
    EXPECT_EQ(added.index, 2U);
    EXPECT_EQ(added.games, 3U);
}

TEST_F(SavingBack, AGameFromElsewhereReplacesOnlyAFileThatWasReadWhole) {
    EXPECT_FALSE(place_for_new_game(file_));
    for (const char* text : {"(;B[hh])", "Dear Ann,\n\nthank you."}) {
        write_file(file_, text);
        EXPECT_FALSE(place_for_new_game(file_)) << text;
    }
    write_file(file_, "(;B[hh]);W[ii]");
    EXPECT_THAT(refusal(place_for_new_game(file_).value()), HasSubstr("may have been skipped"));
}

TEST_F(SavingBack, ToAnotherFileOrADeletedOneWritesTheGameAlone) {
    const GameSource source = open("(;B[hh])(;B[gg]);W[ii]", 1);
    const GameSource copy = save_game(record_, folder_ / "copy.sgf", Format::sgf, source);
    EXPECT_EQ(read_file(copy.file, mebibyte), saved() + '\n');
    EXPECT_EQ(copy.index, 0U);
    std::filesystem::remove(file_);
    save_game(record_, file_, Format::sgf, source);
    EXPECT_EQ(content(), saved() + '\n');
}

} // namespace
} // namespace cinque::test
