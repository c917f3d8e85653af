#include "core/records/game_file.hpp"
#include "core/session/autosave.hpp"
#include "tests/core/records/readings.hpp"
#include "tests/support/temporary_folder.hpp"

#include <chrono>

namespace cinque::test {
namespace {

class AutosaveTest : public testing::Test {
protected:
    static std::string restored_moves(const Autosave& window) {
        const std::optional<SavedGame>& game = window.restored();
        return game ? moves_of(game->record->line(game->last_node)) : "nothing";
    }

    static SavedGame saved(std::string_view moves) {
        return {std::make_shared<const Record>(record_of(moves))};
    }

    TemporaryFolder folder;
    Path slots = folder / "autosave";
    Path first_slot = slots / "window-1.sgf";
};

TEST_F(AutosaveTest, BringsBackTheLineTheCursorAndTheTablesState) {
    Record record(game_of("h8 i9 j10"));
    const NodeId last = record.play(record.line().nodes[1], {at("a1"), Stone::white});
    SavedGame game{std::make_shared<const Record>(record), last, 1};
    game.state = {{"black", "C:\\é]\n(;GM[4"}, {"node", ""}};
    EXPECT_EQ(restored_moves(Autosave(slots)), "nothing");
    Autosave(slots).save(game);

    const Autosave next(slots);
    ASSERT_EQ(restored_moves(next), "h8a1");
    EXPECT_EQ(next.restored()->cursor, 1U);
    EXPECT_EQ(next.restored()->state, game.state);
    EXPECT_EQ(write_game(*next.restored()->record, Format::sgf), write_game(record, Format::sgf));
    EXPECT_THAT(next.notices(), IsEmpty());
}

TEST_F(AutosaveTest, EachWindowHasItsOwnSlotAndTheLastSavedComesBackFirst) {
    {
        Autosave one(slots);
        Autosave two(slots);
        one.save(saved("a1"));
        EXPECT_EQ(restored_moves(Autosave(slots)), "nothing");
        two.save(saved("b2"));
    }
    std::filesystem::last_write_time(first_slot, std::filesystem::last_write_time(first_slot) -
                                                     std::chrono::hours(1));
    const Autosave one(slots);
    const Autosave two(slots);
    EXPECT_EQ(restored_moves(one), "b2");
    EXPECT_EQ(restored_moves(two), "a1");
}

TEST_F(AutosaveTest, ADamagedSlotIsSetAside) {
    create_folder(slots);
    write_file(first_slot, "(;CQV[1];B[hh");
    Autosave window(slots);
    EXPECT_THAT(sentences(window.notices()), ElementsAre(HasSubstr("window-1.sgf.damaged")));
    window.save(saved("a1"));
    EXPECT_EQ(read_file(slots / "window-1.sgf.damaged", mebibyte), "(;CQV[1];B[hh");
}

TEST_F(AutosaveTest, ASlotWithMovesAfterAStrayBracketIsSetAsideToo) {
    create_folder(slots);
    write_file(first_slot, "(;CQV[1];B[hh]);W[ii];B[jj])");
    EXPECT_THAT(sentences(Autosave(slots).notices()), ElementsAre(HasSubstr("set aside")));
}

TEST_F(AutosaveTest, ANewerSlotIsLeftUntouchedAndAnotherIsUsed) {
    create_folder(slots);
    write_file(first_slot, "(;CQV[2];B[hh])");
    {
        Autosave window(slots);
        EXPECT_EQ(restored_moves(window), "nothing");
        EXPECT_THAT(sentences(window.notices()), ElementsAre(HasSubstr("newer version")));
        window.save(saved("a1"));
    }
    EXPECT_EQ(read_file(first_slot, mebibyte), "(;CQV[2];B[hh])");
    EXPECT_EQ(restored_moves(Autosave(slots)), "a1");
}

TEST_F(AutosaveTest, SavingFailsWithAnErrorAndWorksOnceItCan) {
    write_file(slots, "A file is in the way.");
    Autosave window(slots);
    EXPECT_THROW(window.save(saved("a1")), Error);
    std::filesystem::remove(slots);
    window.save(saved("a1"));
    EXPECT_EQ(moves_of(open_game_file(first_slot).games[0].record->line()), "a1");
}

TEST_F(AutosaveTest, ASlotThatCannotBeLockedIsStillRestored) {
    Autosave(slots).save(saved("a1"));
    std::filesystem::remove(slots / "window-1.lock");
    create_folder(slots / "window-1.lock");
    EXPECT_EQ(restored_moves(Autosave(slots)), "a1");
}

} // namespace
} // namespace cinque::test
