#include "core/records/record.hpp"
#include "tests/core/records/readings.hpp"

namespace cinque::test {
namespace {

TEST(Record, HoldsAGameWithItsSetUpAndRedoMoves) {
    Game game(diagram({"X O", "X ."}, Stone::white, Rule::standard, 9));
    game.play(at("e5"));
    game.play(at("f6"));
    game.undo();
    const RecordLine line = Record(game).line();
    game.redo();
    EXPECT_EQ(line.game, game);
    EXPECT_EQ(line.nodes.size(), 3U);
    EXPECT_TRUE(line.note.empty());
}

TEST(Record, FindsTheFiveThatEndsItAlongEachEdgeAndDiagonal) {
    constexpr int last = max_board_size - 1;
    using Five = cinque::Run; // A test has a Run() of its own.
    for (const Five five : {Five{{last - 4, last}, {1, 0}}, Five{{last, last - 4}, {0, 1}},
                            Five{{0, last - 4}, {1, 1}}, Five{{last - 4, 0}, {1, 1}},
                            Five{{0, 4}, {1, -1}}, Five{{last - 4, last}, {1, -1}}}) {
        Record record(max_board_size);
        NodeId node = root_node;
        for (const int step : {0, 4, 1, 3, 2}) {
            EXPECT_EQ(record.outcome().result, Result::unfinished);
            node = record.append(node, Move{five.first + five.direction * step, Stone::white});
        }
        EXPECT_EQ(record.outcome().result, Result::white_wins) << to_string(five.first);
    }
}

TEST(Record, CountsSetUpStonesInAFiveUnlessTheyAreTakenOff) {
    const auto result_of = [](std::string_view text) {
        return read_games(text).front().record.value().outcome().result;
    };
    EXPECT_EQ(result_of("(;AB[aa:da];B[ea])"), Result::black_wins);
    EXPECT_EQ(result_of("(;AB[aa:da];AE[ba];B[ea])"), Result::unfinished);
}

TEST(Record, FindsAKnownMoveAndAddsANewOneAsAVariation) {
    Record record(game_of("h8 i9 j10"));
    const RecordLine main = record.line();
    EXPECT_EQ(record.play(main.nodes[1], {at("i9"), Stone::white}), main.nodes[2]);
    const NodeId other = record.play(main.nodes[1], {at("a1"), Stone::white});
    EXPECT_THAT(record.variations(main.nodes[1]), ElementsAre(main.nodes[2], other));
    EXPECT_EQ(moves_of(record.line(other)), "h8a1");
    EXPECT_EQ(moves_of(record.line(main.nodes[1])), "h8i9j10");
}

TEST(Record, NodesWithoutAMoveHideNeitherCommentsNorVariations) {
    Record record = record_of("(;C[Start];B[hh]C[One];C[More](;C[Try];W[aa])(;W[bb];))");
    const RecordLine line = record.line();
    EXPECT_THAT(line.comments, ElementsAre("Start", "One\n\nMore\n\nTry", ""));
    const std::vector<NodeId> replies = record.variations(line.nodes[1]);
    ASSERT_EQ(replies.size(), 2U);
    record.play(replies[1], {at("c3"), Stone::black});
    EXPECT_EQ(moves_of(record.line(replies[1])), "h8b14c3");
}

TEST(Record, TheSideWithFewerSetUpStonesMovesUnlessTheFileSays) {
    EXPECT_EQ(record_of("(;AB[hh])").line().game.to_move(), Stone::white);
    EXPECT_EQ(record_of("(;AB[hh]AW[aa])").line().game.to_move(), Stone::black);
    EXPECT_EQ(record_of("(;AB[hh]PL[B])").line().game.to_move(), Stone::black);
    EXPECT_EQ(record_of("(;PL[W])").line().game.to_move(), Stone::white);
    EXPECT_EQ(record_of("(;SZ[15];W[hh])").line().game.mover(0), Stone::white);
}

TEST(Record, ALineIsShownInPartsAroundAPassASecondMoveOrSetUp) {
    for (const std::string middle : {";B[]", ";B[tt]", "", ";AB[oo]"}) {
        const Record record = record_of("(;GM[4];B[hh];W[ig]" + middle + ";W[aa];B[bb])");
        const RecordLine first = record.line();
        EXPECT_EQ(moves_of(first), "h8i9");
        EXPECT_THAT(render(first.note), HasSubstr("in parts"));
        const RecordLine second = record.line(first.later.value());
        EXPECT_EQ(moves_of(second), "a15b14");
        EXPECT_EQ(second.game.board().at(at("a15")), Stone::white);
        EXPECT_EQ(second.game.start().board().at(at("i9")), Stone::white);
        EXPECT_EQ(record.line(second.earlier.value()).game, first.game);
        EXPECT_EQ(record.line(second.nodes.front()).later.has_value(), middle.empty());
    }
}

TEST(Record, MovesPastAFiveAreShownUnjudged) {
    const Record record = record_of(std::string(black_five) + " h8");
    const RecordLine line = record.line();
    EXPECT_EQ(line.game.cursor(), 10U);
    EXPECT_FALSE(line.game.is_judged());
    EXPECT_EQ(record.outcome().result, Result::unfinished);
    EXPECT_EQ(line.playable_cursors, 9U);
    EXPECT_THAT(render(line.note), HasSubstr("after five in a row"));
}

TEST(Record, RenjuIsNeverJudged) {
    Record record(game_of(black_five));
    record.header.read_rule("Renju");
    const RecordLine line = record.line();
    EXPECT_FALSE(line.game.is_over());
    EXPECT_EQ(line.playable_cursors, 0U);
    EXPECT_EQ(record.outcome().result, Result::unfinished);
    EXPECT_THAT(render(line.note), HasSubstr("Renju"));
}

TEST(Record, ChoosingTheRuleJudgesTheGameAgainEvenAfterSaving) {
    Record record =
        record_of(write_game(record_of("a1 a3 b1 b3 c1 c3 e1 e5 f1 f5 d1"), Format::sgf));
    EXPECT_TRUE(record.header.rule_assumed);
    EXPECT_EQ(record.outcome().result, Result::black_wins);
    record.header.choose_rule(Rule::standard);
    EXPECT_FALSE(record.header.rule_assumed);
    EXPECT_EQ(record.outcome().result, Result::unfinished);
}

TEST(Record, AVariationStopsAtAPointPlayedTwiceButIsKept) {
    const Record record = record_of("(;GM[4];B[hh](;W[aa])(;W[bb];B[hh];W[cc]))");
    const RecordLine line = record.line(record.variations(record.line().nodes[1]).at(1));
    EXPECT_EQ(moves_of(line), "h8b14");
    EXPECT_THAT(render(line.note), HasSubstr("h8 a second time"));
    EXPECT_THAT(write_game(record, Format::sgf), HasSubstr(";W[bb];B[hh];W[cc]"));
}

TEST(Record, AVeryDeepTreeOverflowsNoStack) {
    Record record;
    NodeId node = root_node;
    for (int depth = 0; depth < 100'000; ++depth) {
        node = record.append(node, std::nullopt);
    }
    record.append(node, Move{at("h8"), Stone::black});
    EXPECT_EQ(reading(write_game(record, Format::sgf)), "h8");
    EXPECT_EQ(record.variations(root_node).size(), 1U);
}

} // namespace
} // namespace cinque::test
