#include "core/system/files.hpp"
#include "tests/core/system/error_text.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque {
namespace {

using testing::HasSubstr;

class Files : public testing::Test {
protected:
    [[nodiscard]] std::ptrdiff_t file_count() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }

    const test::TemporaryFolder folder;
    const Path file = folder / "五目.txt";
};

TEST_F(Files, ComeBackByteForByte) {
    const std::string bytes("a\r\n\0\xFF\n", 6);
    write_file(file, "something longer");
    write_file(file, bytes);
    EXPECT_EQ(read_file(file, mebibyte), bytes);
    EXPECT_EQ(to_utf8(file.filename()), "五目.txt");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, CanBeWrittenInPieces) {
    int left = 3;
    write_file_in_pieces(file, [&] { return left > 0 ? std::to_string(left--) : ""; });
    EXPECT_EQ(read_file(file, mebibyte), "321");
}

TEST_F(Files, StayAsTheyWereIfAPieceFails) {
    write_file(file, "old");
    int pieces = 0;
    const auto fail_later = [&]() -> std::string {
        return ++pieces < 3 ? "new" : throw Error(message("No more."));
    };
    EXPECT_EQ(test::error_text([&] { write_file_in_pieces(file, fail_later); }), "No more.");
    EXPECT_EQ(read_file(file, mebibyte), "old");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Files, AreRefusedByNameWhenMissingOrTooLarge) {
    EXPECT_THAT(test::error_text([&] { read_file(file, 4); }), HasSubstr("五目.txt"));
    write_file(file, "12345");
    EXPECT_THAT(test::error_text([&] { read_file(file, 4); }), HasSubstr("larger than the limit"));
    EXPECT_EQ(read_file(file, 5), "12345");
    EXPECT_THAT(test::error_text([&] { read_file(folder.path(), 4); }), HasSubstr("Cannot read"));
}

TEST_F(Files, AreNotReplacedWhenReadOnly) {
    write_file(file, "old");
    std::filesystem::permissions(file, std::filesystem::perms::owner_read);
    EXPECT_THAT(test::error_text([&] { write_file(file, "new"); }), HasSubstr("Cannot save"));
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    EXPECT_EQ(read_file(file, mebibyte), "old");
}

TEST_F(Files, AreSetAsideUnderUnusedNames) {
    write_file(file, "first");
    const Path first = set_aside(file);
    write_file(file, "second");
    EXPECT_EQ(read_file(set_aside(file), mebibyte), "second");
    EXPECT_EQ(read_file(first, mebibyte), "first");
    EXPECT_FALSE(exists(file));
}

TEST_F(Files, StandInTheWayOfAFolder) {
    create_folder(folder / "a" / "b");
    EXPECT_TRUE(is_directory(folder / "a" / "b"));
    write_file(file, "");
    EXPECT_THAT(test::error_text([&] { create_folder(file / "b"); }), HasSubstr("Cannot create"));
}

} // namespace
} // namespace cinque
