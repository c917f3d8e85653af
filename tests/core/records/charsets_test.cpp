#include "core/records/charsets.hpp"
#include "tests/core/records/readings.hpp"

namespace cinque::test {
namespace {

constexpr std::string_view unread = "unread";

std::string comment_in(const std::string& declared, const std::string& bytes,
                       std::string_view named = "") {
    const FoundGame game = read_games("(;C[" + bytes + "]CA[" + declared + "];B[hh];W[ig])",
                                      {.charset = find_charset(named)})[0];
    EXPECT_EQ(moves_of(game.record.value().line()), "h8i9");
    return game.has_unread_text ? std::string(unread) : game.record.value().comment(root_node);
}

TEST(Charsets, TextIsReadInTheDeclaredSetAndOtherwiseAsUtf8) {
    EXPECT_EQ(comment_in("gb2312", "\xD0\xB1"), "斜");
    EXPECT_EQ(comment_in("windows-1251", "\xC4\xE0"), "Да");
    EXPECT_EQ(comment_in("", "José"), "José");
    EXPECT_EQ(comment_in("unheard-of", "José"), "José");
}

TEST(Charsets, NoneIsGuessed) {
    EXPECT_EQ(comment_in("", "Gr\xF6\xDF"
                             "e"),
              unread);
    EXPECT_EQ(comment_in("UTF-8", "\xCC\xEC\xD4\xAA"), unread);
    EXPECT_EQ(comment_in("GBK", "caf\xE9 "), unread);
    EXPECT_EQ(record_of("(;C[天元\xFF!])").comment(root_node), "天元\uFFFD!");
}

TEST(Charsets, TheUsersChoiceOverridesTheDeclarationButNotAByteOrderMark) {
    EXPECT_EQ(comment_in("",
                         "Gr\xF6\xDF"
                         "e",
                         "latin1"),
              "Größe");
    EXPECT_EQ(comment_in("UTF-8", "\xCC\xEC\xD4\xAA", "GBK"), "天元");
    EXPECT_EQ(comment_in("ISO-8859-1", "José", "utf8"), "José");
    EXPECT_EQ(
        record_of("\uFEFF(;CA[GBK]C[é])", {.charset = find_charset("latin1")}).comment(root_node),
        "é");
}

TEST(Charsets, EachIsFoundByItsNameAndKnownToTheSystem) {
    for (const Charset& charset : all_charsets().subspan(1)) {
        EXPECT_EQ(find_charset(charset.name), &charset);
        TextDecoder decoder(&charset);
        decoder.decode("\xC4\xC4");
        EXPECT_FALSE(decoder.failed()) << charset.name;
    }
}

TEST(Charsets, ASecondByteMayEqualABackslashOrBracket) {
    EXPECT_EQ(comment_in("Shift_JIS", "\x95\\"), "表");
    EXPECT_EQ(comment_in("Shift_JIS", "\x95\\\x8E\xA6"), "表示");
    EXPECT_EQ(comment_in("Shift_JIS", "\x96]\x8E\xA6"), "望示");
    EXPECT_EQ(comment_in("GBK", "\xD5\\"), "誠");
    EXPECT_EQ(comment_in("GBK", "\xD5]"), "誡");
    EXPECT_EQ(comment_in("Big5", "\xA5\\"), "功");
    EXPECT_EQ(comment_in("", "\xA6]", "Big5"), "因");
    EXPECT_EQ(comment_in("Shift_JIS", "\x95\\\\"), "表") << "escaped byte by byte";
}

TEST(Charsets, AWrongOrAbsentOneNeverCostsAMove) {
    for (const std::string declared : {"", "CA[UTF-8]", "CA[GBK]", "CA[Shift_JIS]", "CA[latin1]"}) {
        for (const char* bytes :
             {"\xD5\\", "\x95\\", "\x96]", "\x96]\x8E\xA6", "caf\xE9", "\xB1"}) {
            std::string text = "(;" + declared;
            for (const char* move : {";B[hh]", ";W[ig]", ";B[aa]"}) {
                text.append(move).append("C[").append(bytes).append("]");
            }
            text += ')';
            EXPECT_EQ(reading(text), "h8i9a15") << text;
            EXPECT_THAT(notes_of(text), IsEmpty()) << text;
        }
    }
}

TEST(Charsets, TheOtherFormatsTakeTheUsersChoiceToo) {
    for (const char* text : {"Piskvorky 20x20, 0:0, 0\n1,1\nJos\xE9\nb\n0\n", "Jos\xE9\nb\n1,1,0\n",
                             "[Black \"Jos\xE9\"]\n1. h8"}) {
        EXPECT_TRUE(read_games(text)[0].has_unread_text) << text;
        EXPECT_EQ(record_of(text, {.charset = find_charset("latin1")}).header.black, "José");
    }
}

} // namespace
} // namespace cinque::test
