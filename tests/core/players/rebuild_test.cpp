#include "core/players/player_file.hpp"
#include "tests/core/players/seated.hpp"
#include "tests/support/temporary_folder.hpp"

namespace cinque::test {
namespace {

using testing::HasSubstr;

class RebuiltPlugin : public testing::Test {
protected:
    void SetUp() override { std::filesystem::copy_file(fixture_file("first-build"), file); }

    // In place, which would crash a process that had loaded the file itself.
    void rebuild() const {
        const auto before = std::filesystem::last_write_time(file);
        std::filesystem::copy_file(fixture_file("second-build"), file,
                                   std::filesystem::copy_options::overwrite_existing);
        std::filesystem::last_write_time(file, before + std::chrono::seconds(5));
    }

    TemporaryFolder folder;
    Path file = folder.path() / fixture_file("mine").filename();
};

TEST_F(RebuiltPlugin, FinishesItsGameAndIsPickedUpForTheNext) {
    const Seated seat(to_utf8(file));
    EXPECT_EQ(seat.answer("h8"), "a1");
    rebuild();
    EXPECT_EQ(seat.answer("i9"), "a1");
    seat.player->new_game();
    EXPECT_EQ(seat.answer("h8"), "b1");
    EXPECT_EQ(resolve_player(to_utf8(file)).info.name, "Second Build");
}

TEST_F(RebuiltPlugin, StaysAsItWasForAMatchThatPinnedIt) {
    const PlayerChoice choice = pinned(resolve_player(to_utf8(file)));
    rebuild();
    for (const Hosting hosting : {Hosting::contained, Hosting::in_process}) {
        const Seated seat(choice, patient_settings(hosting));
        EXPECT_EQ(seat.answer("h8"), "a1");
        EXPECT_THAT(seat.log.text(), HasSubstr("  " + to_utf8(folder.path()) + '\n'));
    }
    std::filesystem::remove_all(folder.path());
    EXPECT_EQ(Seated(choice).answer("h8"), "a1");
}

TEST_F(RebuiltPlugin, ThatIsHalfWrittenIsAFaultAndThenRecovers) {
    const Seated seat(to_utf8(file));
    write_file(file, "not yet");
    EXPECT_THAT(seat.answer("h8"), HasSubstr("is not a shared library"));
    rebuild();
    EXPECT_EQ(seat.answer("h8"), "b1");
}

TEST(PluginCopy, StillFindsTheLibraryBesideTheOriginal) {
    EXPECT_EQ(Seated(to_utf8(fixture_file("dependent"))).answer("h8"), "d1");
}

} // namespace
} // namespace cinque::test
