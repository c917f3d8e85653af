#include "core/records/game_file.hpp"
#include "core/text/strings.hpp"
#include "tests/core/records/readings.hpp"
#include "tests/support/temporary_folder.hpp"

namespace cinque::test {
namespace {

std::string with_line_ends(std::string_view text, std::string_view line_end) {
    std::string changed;
    for (const char c : text) {
        changed += c == '\n' ? line_end : std::string_view(&c, 1);
    }
    return changed;
}

TEST(Spelling, EveryFormatReadsTheSameHoweverItWasSaved) {
    for (const std::string text :
         {"(;GM[4]SZ[20]\n;B[aa]\n;W[hm])\n",
          "Piskvorky 20x20, 0:0, 0\n1,1,0\n8,13,0\na\nb\n-1\n1,Freestyle\n",
          "a\nb\n0,0,0\n7,12,0\n", "20\n20\n2\n0 0\n12 7\n", "a20\nh8\n",
          "[GameType \"61,20\"]\n1. a20 h8 1-0\n", "https://www.gomocalc.com/#/a20h8\n"}) {
        const std::u16string wide(text.begin(), text.end());
        std::string capitals = text;
        for (char& c : capitals) {
            c = is_letter(c) ? static_cast<char>(to_lower(c) - 'a' + 'A') : c;
        }
        for (const std::string& saved :
             {text, "\xEF\xBB\xBF" + text, utf16(u"\uFEFF" + wide, false),
              utf16(u"\uFEFF" + wide, true), utf16(wide, false), utf16(wide, true),
              with_line_ends(text, "\r\n"), with_line_ends(text, "\r"),
              with_line_ends('\n' + text, " \t\n\n"), text.substr(0, text.size() - 1),
              to_lower(text), capitals}) {
            EXPECT_EQ(reading(saved), "a20h8") << saved;
        }
    }
}

TEST(Spelling, Utf16KeepsEveryCharacterWhateverTheFileDeclares) {
    EXPECT_EQ(record_of(utf16(u"\uFEFF(;CA[Shift_JIS]C[é天😀])", false)).comment(root_node),
              "é天😀");
    EXPECT_EQ(record_of(utf16(u"\uFEFF(;CA[GBK]C[é])", false)).comment(root_node), "é");
}

TEST(Spelling, TheContentDecidesAndAnErrorNamesTheFile) {
    const TemporaryFolder folder;
    const Path file = folder / "mój plik.psq";
    write_file(file, "(;B[hh])");
    EXPECT_EQ(moves_of(open_game_file(file).games[0].record->line()), "h8");
    write_file(file, "h8\nh8");
    EXPECT_THAT([&] { open_game_file(file); }, testing::ThrowsMessage<Error>(HasSubstr(
                                                   "mój plik.psq. Line 2: h8 is played twice.")));
}

TEST(Spelling, AFilePastTheLimitIsRefused) {
    const TemporaryFolder folder;
    write_file(folder / "large", "h8");
    std::filesystem::resize_file(folder / "large", max_record_bytes + 1);
    EXPECT_THAT([&] { open_game_file(folder / "large"); },
                testing::ThrowsMessage<Error>(HasSubstr("limit of 256 MiB")));
}

} // namespace
} // namespace cinque::test
