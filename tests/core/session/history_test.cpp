#include "core/records/game_file.hpp"
#include "core/session/current_game.hpp"
#include "core/session/history.hpp"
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

    std::string add(Record record, Stone person, bool kept = false) const {
        const HistoryEntry entry =
            new_history_entry(new_game_id(), std::move(record), person, kept);
        history.add(entry);
        return entry.id;
    }

    TemporaryFolder folder;
    History history{folder / "history"};
};

TEST_F(HistoryTest, ListsOrdinarySgfFilesNewestFirst) {
    EXPECT_THAT(history.list().entries, IsEmpty());
    const std::string first = add(black_win("You", "Easy"), Stone::black);
    const std::string second = add(black_win("Hard", "You"), Stone::white);
    const std::vector<HistoryEntry> entries = history.list().entries;
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[0].id, second);
    EXPECT_EQ(entries[0].person, Stone::white);
    EXPECT_FALSE(entries[0].kept);
    EXPECT_GT(entries[0].added.time_since_epoch().count(), 0);
    EXPECT_EQ(write_game(entries[1].record, Format::sgf),
              write_game(black_win("You", "Easy"), Format::sgf));
    EXPECT_EQ(open_game_file(folder / ("history/" + first + ".sgf")).games[0].record->header.white,
              "Easy");
}

TEST_F(HistoryTest, TalliesOnlyGamesAgainstAnOpponentThatWereNotTakenBack) {
    add(black_win("You", "Easy"), Stone::black);
    add(black_win("Easy", "You"), Stone::white);
    Record drawn = black_win("You", "Hard");
    drawn.header.stated_outcome = {Result::draw};
    add(drawn, Stone::black);
    add(black_win("Ann", "Bo"), Stone::none);
    add(black_win("You", "Easy"), Stone::black, true);
    const std::string undone = add(black_win("Hard", "You"), Stone::white);
    history.remove(undone);
    history.remove(undone);
    EXPECT_THAT(tally_opponents(history.list().entries),
                ElementsAre(Tally{"Easy", 1, 0, 1}, Tally{"Hard", 0, 1, 0}));
}

TEST_F(HistoryTest, FindsThePersonInAGameThatTheFirstReleasePutAside) {
    create_folder(folder / "history");
    write_file(folder / "history/old.sgf", "(;GM[4]PB[Easy]CQV[1]CQF[added][1];B[hh];W[ig])");
    EXPECT_TRUE(history.list().entries.at(0).kept);
    EXPECT_EQ(history.list().entries.at(0).person, Stone::white);
}

TEST_F(HistoryTest, TwoWindowsLoseNoneOfEachOthersGames) {
    const auto window = [&] {
        for (int game = 0; game < 10; ++game) {
            add(black_win("You", "Easy"), Stone::black);
        }
    };
    std::thread other(window);
    window();
    other.join();
    EXPECT_EQ(history.list().entries.size(), 20U);
}

TEST_F(HistoryTest, ADamagedOrNewerFileHidesNoOther) {
    add(black_win("You", "Easy"), Stone::black);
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
    EXPECT_THROW(add(Record(), Stone::black), Error);
    EXPECT_THAT(history.list().entries, IsEmpty());
}

} // namespace
} // namespace cinque::test
