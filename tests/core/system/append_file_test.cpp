#include "core/system/append_file.hpp"
#include "tests/core/system/error_text.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque {
namespace {

TEST(AppendFile, KeepsWhatTheFileHeldAndCanBeReadMeanwhile) {
    const test::TemporaryFolder folder;
    write_file(folder / "log", "one\n");
    AppendFile file(folder / "log");
    file.append("two\n");
    file.sync();
    EXPECT_EQ(file.size(), 8U);
    EXPECT_EQ(read_file(folder / "log", mebibyte), "one\ntwo\n");
}

TEST(AppendFile, NamesAFileThatItCannotOpen) {
    const test::TemporaryFolder folder;
    EXPECT_THAT(test::error_text([&] { AppendFile(folder / "absent" / "log").sync(); }),
                testing::HasSubstr("absent"));
}

} // namespace
} // namespace cinque
