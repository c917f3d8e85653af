#include "core/records/charsets.hpp"
#include "tests/core/records/readings.hpp"

namespace cinque::test {
namespace {

using namespace std::string_literals;

std::string library(const std::string& nodes) {
    return "\xFFRenLib\xFF\x03\x04" + std::string(10, '\xFF') + nodes;
}

// The moves and what goes with them, as SGF without its header.
std::string tree_of(const std::string& nodes, const ReadOptions& options = {}) {
    std::string text = write_game(record_of(library(nodes), options), Format::sgf);
    std::erase(text, '\n');
    return text.substr(text.find(']', text.find("CQRU")) + 1);
}

TEST(RenLib, IsATreeWithParentsFirstFromTheTopLeft) {
    EXPECT_EQ(tree_of("\x78\x00\x01\x80\x02\xC0\x03\x40\xEF\x40"s),
              ";B[hh](;W[aa](;B[ba])(;B[ca]))(;W[oo]))");
}

TEST(RenLib, ANodeWithoutAPointIsTheEmptyBoardOrAPass) {
    EXPECT_EQ(tree_of("\x00\x08"
                      "Hi\0\0\x78\x00\x00\x00\x01\x40"s),
              "C[Hi];B[hh];W[];B[aa])");
    EXPECT_EQ(reading(library("")), "");
}

TEST(RenLib, KeepsCommentsMarksAndLabels) {
    EXPECT_EQ(tree_of("\x78\x08Title\bOne\r\nTwo\0\0\x01\x59\x00\x01x\0"
                      "A\0"s),
              ";B[hh]LB[aa:A]C[TitleOneTwo];W[aa]MA[aa]C[x])");
    EXPECT_EQ(record_of(library("\x78\x48Title\bText\0\0"s)).line().comments[1], "Title\nText");
    EXPECT_EQ(tree_of("\x78\x20Ol\xE4\0\x01\x60Too\0"s), ";B[hh]C[Old];W[aa]C[Too])");
}

TEST(RenLib, ALabelNeedsNoMove) {
    EXPECT_EQ(tree_of("\x78\x00\x01\xC3\x00\x01x\0\x02\x40"s), ";B[hh]LB[aa:x];W[ba])");
}

TEST(RenLib, ItsTextIsInTheSetThatTheUserNames) {
    const std::string nodes = "\x78\x48\xCC\xEC\xD4\xAA\0\0"s;
    EXPECT_TRUE(read_games(library(nodes))[0].has_unread_text);
    EXPECT_EQ(tree_of(nodes, {.charset = find_charset("GBK")}), ";B[hh]C[天元])");
}

TEST(RenLib, ACutOrOverlongLibraryOpensWithANote) {
    for (const std::string& nodes :
         {"\x78\x00"s, "\x78\xC0"s, "\x78\x48Hi"s, "\x78\x40\x01\x40"s}) {
        EXPECT_EQ(reading(library(nodes)), "h8");
        EXPECT_EQ(notes_of(library(nodes)).size(), 1U);
        EXPECT_TRUE(read_games(library(nodes))[0].moves_in_doubt);
    }
}

TEST(RenLib, AnErrorNamesItsCause) {
    EXPECT_EQ(reading(library("\x78\x00\xF1\x40"s)),
              "The library is damaged: byte 23 is not a point.");
    EXPECT_EQ(reading(library("\x78\x00\x78\x40"s)), "h8 is played twice.");
    EXPECT_THAT(reading(library("").substr(0, 12)), HasSubstr("cut off in its header"));
    EXPECT_THAT(reading(library("").replace(8, 1, "\x04")), HasSubstr("version 4"));
}

} // namespace
} // namespace cinque::test
