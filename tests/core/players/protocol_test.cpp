#include "core/players/protocol/engine_line.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/players/protocol/yixin.hpp"
#include "core/text/strings.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using protocol::LineKind;
using testing::ElementsAre;
using testing::FieldsAre;

std::vector<std::string> lines_read_from(std::string_view bytes, std::size_t piece) {
    protocol::LineReader reader;
    for (std::size_t start = 0; start < bytes.size(); start += piece) {
        reader.feed(bytes.substr(start, piece));
    }
    std::vector<std::string> lines;
    while (const auto line = reader.next()) {
        lines.push_back(line->is_overlong ? "overlong" : line->text);
    }
    return lines;
}

TEST(LineReader, TakesEveryLineEndHoweverTheBytesArrive) {
    for (const std::size_t piece : {1U, 2U, 100U}) {
        EXPECT_THAT(lines_read_from("a\rb\nc\r\n\r\nd\nunfinished", piece),
                    ElementsAre("a", "b", "c", "d"));
    }
}

TEST(LineReader, RefusesAnOverlongLineOnceAndThenGoesOn) {
    const std::string longest(protocol::longest_line, 'x');
    EXPECT_THAT(lines_read_from(longest + '\n', 1000), ElementsAre(longest));
    EXPECT_THAT(lines_read_from(longest + 'x', 1000), ElementsAre("overlong"));
    EXPECT_THAT(lines_read_from(longest + longest + longest + "\nOK\n", 1000),
                ElementsAre("overlong", "OK"));
}

TEST(EngineLine, IsReadInAnyCaseAndSpacing) {
    for (const auto& [text, kind] : std::vector<std::pair<std::string, LineKind>>{
             {"ok", LineKind::ok},
             {" OK - ready", LineKind::ok},
             {"7 , 8 ", LineKind::move},
             {"Suggest 7,8", LineKind::suggestion},
             {"message 7,8", LineKind::message},
             {"DEBUG", LineKind::debug},
             {"UNKNOWN command", LineKind::unknown},
             {"okay", LineKind::other},
             {"7,", LineKind::other},
             {"7,8,", LineKind::other},
             {"7,8,1", LineKind::other},
             {"7,99999999999999999999", LineKind::other}}) {
        EXPECT_EQ(protocol::parse_engine_line({text}).kind, kind) << text;
    }
    EXPECT_THAT(protocol::parse_engine_line({"7,8"}), FieldsAre(LineKind::move, "7,8", 7, 8));
    EXPECT_EQ(protocol::parse_engine_line({"Error: No Tables"}).text, "No Tables");
}

TEST(EngineLine, AboutNeedsAName) {
    EXPECT_THAT(protocol::parse_about(R"(Version = "1, beta",name="Ada", www="x", author="Bo")"),
                testing::Optional(FieldsAre("Ada", "Bo", "1, beta")));
    EXPECT_FALSE(protocol::parse_about("An old engine, by Bo"));
}

TEST(Wire, CountsRowsFromTheTop) {
    EXPECT_EQ(protocol::to_wire(at("a15"), 15), "0,0");
    EXPECT_EQ(protocol::from_wire(2, 19, 20), at("c1"));
}

TEST(YixinLines, MakeOneReportFromEachBlock) {
    protocol::YixinReader reader;
    const auto read = [&reader](std::string_view lines) {
        std::string reports;
        for (const std::string_view line : split(lines, '|')) {
            if (const std::optional<Report> report = reader.take(line, 15)) {
                reports += protocol::format_report(*report, 15);
            }
        }
        return reports;
    };
    EXPECT_EQ(read("PV 1|NUMPV 3|DEPTH 12|NODES 5|TOTALNODES 900|EVAL -67|WINRATE 0.43|"
                   "BESTLINE 7,7 8,6 15,0 1,1|PV DONE"),
              "2 12 900 -67 430 0 7,7 8,6");
    EXPECT_EQ(read("pv 0|eval +M9|pv done"), "1 0 0 0 -1 5");
    EXPECT_EQ(read("PV 0|EVAL -M8|WINRATE 7|PV DONE"), "1 0 0 0 1000 -4");
    EXPECT_EQ(read("DEPTH 3|PV DONE|PV -1|PV DONE|PV 99999999999|PV DONE"), "");
}

} // namespace
} // namespace cinque::test
