// What only POSIX lets a test bring about: a full disk, links, a killed process.
#include "core/system/append_file.hpp"
#include "core/system/file_lock.hpp"
#include "tests/core/system/error_text.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace cinque {
namespace {

// The error of `work` while no file can grow past ten bytes.
std::string error_on_full_disk(const std::function<void()>& work) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{10, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    std::string error = test::error_text(work);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    return error;
}

TEST(FullDisk, LeavesNoPartOfAnAppendOrASave) {
    const test::TemporaryFolder folder;
    AppendFile file(folder / "log");
    file.append("one\n");
    EXPECT_THAT(error_on_full_disk([&] { file.append("a line too long\n"); }),
                testing::HasSubstr("Cannot save"));
    EXPECT_THAT(error_on_full_disk([&] { write_file(folder / "log", "a line too long\n"); }),
                testing::HasSubstr("Cannot save"));
    file.append("two\n");
    EXPECT_EQ(read_file(folder / "log", mebibyte), "one\ntwo\n");
}

TEST(Saving, FollowsALinkAndKeepsPermissions) {
    using std::filesystem::perms;
    const test::TemporaryFolder folder;
    write_file(folder / "real", "old");
    permissions(folder / "real", perms::owner_read | perms::owner_write);
    create_symlink(folder / "real", folder / "link");
    write_file(folder / "link", "new");
    EXPECT_TRUE(is_symlink(folder / "link"));
    EXPECT_EQ(read_file(folder / "real", mebibyte), "new");
    EXPECT_EQ(status(folder / "real").permissions(), perms::owner_read | perms::owner_write);
}

TEST(FileLockDeathTest, IsReleasedWhenItsHolderIsKilled) {
    const test::TemporaryFolder folder;
    const auto die_holding = [&] {
        const FileLock lock = FileLock::wait_for(folder / "lock");
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(die_holding(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_TRUE(FileLock::try_lock(folder / "lock"));
}

} // namespace
} // namespace cinque
