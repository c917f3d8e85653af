#include "core/records/history.hpp"
#include "tests/core/records/readings.hpp"
#include "tests/support/temporary_folder.hpp"

#include <thread>

namespace cinque::test {
namespace {

class HistoryTest : public testing::Test {
protected:
    static Record black_win(const char* black, const char* white) {
        Record record(game_of(black_five));
        record.header.black = black;
        record.header.white = white;
        return record;
    }

    TemporaryFolder folder;
    History history{folder / "history"};
};

TEST_F(HistoryTest, ListsOrdinarySgfFilesNewestFirst) {
    EXPECT_THAT(history.list().entries, IsEmpty());
    const std::string first = history.add(black_win("You", "Easy"), Stone::black);
    const std::string second = history.add(black_win("Hard", "You"), Stone::white);
    const std::vector<HistoryEntry> entries = history.list().entries;
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[0].id, second);
    EXPECT_EQ(entries[0].person, Stone::white);
    EXPECT_FALSE(entries[0].kept);
    EXPECT_GT(entries[0].added.time_since_epoch().count(), 0);
    EXPECT_EQ(write_game(entries[1].record, Format::sgf),
              write_game(black_win("You", "Easy"), Format::sgf));
    EXPECT_EQ(open_games(folder / ("history/" + first + ".sgf"))[0].record->header.white, "Easy");
}

TEST_F(HistoryTest, TalliesOnlyGamesAgainstAnOpponentThatWereNotTakenBack) {
    history.add(black_win("You", "Easy"), Stone::black);
    history.add(black_win("Easy", "You"), Stone::white);
    Record drawn = black_win("You", "Hard");
    drawn.header.stated_outcome = {Result::draw};
    history.add(drawn, Stone::black);
    history.add(black_win("Ann", "Bo"), Stone::none);
    history.keep(black_win("You", "Easy"));
    const std::string undone = history.add(black_win("Hard", "You"), Stone::white);
    history.remove(undone);
    history.remove(undone);
    EXPECT_THAT(tally_opponents(history.list().entries),
                ElementsAre(Tally{"Easy", 1, 0, 1}, Tally{"Hard", 0, 1, 0}));
}

TEST_F(HistoryTest, KeepsADisplacedGameOnce) {
    const std::string id = history.keep(record_of("h8"));
    EXPECT_EQ(history.keep(record_of("h8")), id);
    EXPECT_NE(history.keep(record_of("h8 i9")), id);
    ASSERT_EQ(history.list().entries.size(), 2U);
    EXPECT_TRUE(history.list().entries[0].kept);
}

TEST_F(HistoryTest, TwoWindowsLoseNoneOfEachOthersGames) {
    const auto window = [&] {
        History own(folder / "history");
        for (int game = 0; game < 10; ++game) {
            own.add(black_win("You", "Easy"), Stone::black);
        }
    };
    std::thread other(window);
    window();
    other.join();
    EXPECT_EQ(history.list().entries.size(), 20U);
}

TEST_F(HistoryTest, ADamagedOrNewerFileHidesNoOther) {
    history.add(black_win("You", "Easy"), Stone::black);
    write_file(folder / "history/damaged.sgf", "(;CQV[1];B[h");
    write_file(folder / "history/newer.sgf", "(;CQV[2]SZ[99])");
    const HistoryListing listing = history.list();
    EXPECT_EQ(listing.entries.size(), 1U);
    EXPECT_THAT(sentences(listing.notices),
                ElementsAre(HasSubstr("newer version"), HasSubstr("set aside")));
    EXPECT_THROW(history.remove("newer"), Error);
    EXPECT_EQ(read_file(folder / "history/newer.sgf", mebibyte), "(;CQV[2]SZ[99])");
    EXPECT_EQ(read_file(folder / "history/damaged.sgf.damaged", mebibyte), "(;CQV[1];B[h");
}

TEST_F(HistoryTest, SaysWhenItCannotWrite) {
    write_file(folder / "history", "A file is in the way.");
    EXPECT_THROW(history.add(Record(), Stone::black), Error);
    EXPECT_THAT(history.list().entries, IsEmpty());
}

} // namespace
} // namespace cinque::test
