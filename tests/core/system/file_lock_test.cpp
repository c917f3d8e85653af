#include "core/system/file_lock.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gtest/gtest.h>

#include <future>

namespace cinque {
namespace {

TEST(FileLock, HasOneHolderAtATime) {
    const test::TemporaryFolder folder;
    std::optional<FileLock> first = FileLock::try_lock(folder / "lock");
    EXPECT_TRUE(first);
    EXPECT_FALSE(FileLock::try_lock(folder / "lock"));
    EXPECT_TRUE(FileLock::try_lock(folder / "other"));
    first.reset();
    EXPECT_TRUE(FileLock::try_lock(folder / "lock"));
}

TEST(FileLock, IsWaitedForUntilItIsReleased) {
    const test::TemporaryFolder folder;
    std::optional<FileLock> held = FileLock::wait_for(folder / "lock");
    auto waiter = std::async(std::launch::async, [&] { FileLock::wait_for(folder / "lock"); });
    EXPECT_EQ(waiter.wait_for(std::chrono::milliseconds(50)), std::future_status::timeout);
    held.reset();
    EXPECT_EQ(waiter.wait_for(std::chrono::minutes(2)), std::future_status::ready);
}

} // namespace
} // namespace cinque
