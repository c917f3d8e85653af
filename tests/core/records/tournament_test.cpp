// Swap2's choices, the clocks and an agreed draw, in records.
#include "core/records/move_times.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/records/swap2_record.hpp"
#include "tests/core/records/readings.hpp"

namespace cinque::test {
namespace {

// "3:two 5:black"
std::string choices_in(const Record& record, NodeId node = root_node) {
    std::string text;
    for (const MadeChoice& made : swap2_of(record, node).value_or(RecordedSwap2()).choices) {
        text += (text.empty() ? "" : " ") + std::to_string(made.after_stones) + ':';
        text += choice_id(made.choice);
    }
    return text;
}

TEST(Swap2Record, EachVariationHasItsOwnChoices) {
    const Record record = record_of(write_sgf(
        record_of("(;GM[4]CQOR[swap2];B[aa];W[bb];B[cc](;CQS[two];W[dd];B[ee];CQS[white];W[ff])"
                  "(;CQS[white];W[dd]))")));
    EXPECT_EQ(moves_of(record.line()), "a15b14c13d12e11f10");
    EXPECT_EQ(choices_in(record), "3:two 5:white");
    EXPECT_EQ(swap2_of(record)->state.colour_of(Role::opener), Stone::white);
    EXPECT_EQ(swap2_of(record)->state.opening_stones(), 5);

    const NodeId other_line = record.variations(record.line().nodes[3]).back();
    EXPECT_EQ(choices_in(record, other_line), "3:white");
    EXPECT_EQ(swap2_of(record, other_line)->state.colour_of(Role::opener), Stone::black);
}

TEST(Swap2Record, ALineThatLeavesTheRuleKeepsItsMovesAndSettlesNoColours) {
    for (const std::string rest : {";W[dd]", ";CQS[green];W[dd]", ";CQS[two];CQS[black];W[dd]"}) {
        const Record record = record_of("(;GM[4]CQOR[swap2];B[aa];W[bb];B[cc]" + rest + ")");
        EXPECT_EQ(moves_of(record.line()), "a15b14c13d12");
        EXPECT_FALSE(swap2_of(record)->state.is_done());
    }
}

TEST(Swap2Record, PlayOkBringsItsChoices) {
    EXPECT_EQ(choices_in(record_of("1. e4 k7 2. g11 white 3. -- j8 4. i9")), "3:white");
    EXPECT_EQ(choices_in(record_of("1. e4 k7 2. g11 black 3. j8 i9")), "3:black");
    EXPECT_EQ(choices_in(record_of("1. e4 k7 2. g11 j8 3. i9 -- 4. black k9")), "3:two 5:black");
    EXPECT_EQ(choices_in(record_of("1. e4 k7 2. g11 j8 3. i9 -- 4. white -- 5. k9")),
              "3:two 5:white");
    EXPECT_FALSE(swap2_of(record_of("1. e4 black 2. k7 g11")));
    EXPECT_FALSE(swap2_of(record_of("1. e4 k7 2. g11 j8 3. i9 k9")));
}

TEST(Clocks, AndAnAgreedDrawComeBackFromSgf) {
    const TimeControl control{Milliseconds(180'000), Milliseconds(2000)};
    Record record = record_of("h8 i9");
    set_time_control(record, control);
    set_time_taken(record, 2, Milliseconds(1250));
    set_time_left(record, 2, Milliseconds(180'750));
    record.header.stated_outcome = {Result::draw, Ending::agreement};

    const std::string text = write_sgf(record);
    EXPECT_THAT(text, HasSubstr("RE[0]CQE[agreement]TM[180]OT[2 fischer]"));
    EXPECT_THAT(text, HasSubstr(";W[ig]CQT[1.250]WL[180.750]"));
    const Record read = record_of(text);
    EXPECT_EQ(time_control(read), control);
    EXPECT_EQ(time_taken(read, 2), Milliseconds(1250));
    EXPECT_EQ(read.outcome(), record.outcome());
}

TEST(Clocks, ThatMakeNoSenseAreNone) {
    for (const std::string clocks : {"TM[0]", "TM[-5]", "TM[1e300]", "TM[60]OT[5x30 byo-yomi]"}) {
        EXPECT_FALSE(time_control(record_of("(;GM[4]" + clocks + ";B[aa])"))) << clocks;
    }
}

} // namespace
} // namespace cinque::test
