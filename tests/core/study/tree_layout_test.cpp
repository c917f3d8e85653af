#include "core/study/tree_layout.hpp"
#include "tests/core/study/studies.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::ElementsAre;

// A row of text for each row. The current cell is in brackets, and a folded one has a plus.
std::vector<std::string> diagram_of(const GameTree& tree) {
    constexpr std::size_t width = 5;
    const TreeLayout layout = lay_out_tree(tree);
    std::vector<std::string> rows(static_cast<std::size_t>(layout.rows));
    for (const TreeCell& cell : layout.cells) {
        const std::optional<Move> move = tree.record().move(cell.node);
        std::string text = move ? to_string(move->point) : ".";
        const bool is_current = &cell == &layout.cells[layout.current];
        text.insert(text.begin(), is_current ? '[' : ' ');
        text += is_current ? "]" : "";
        text += cell.is_folded ? "+" : "";
        std::string& row = rows.at(static_cast<std::size_t>(cell.row));
        const std::size_t start = static_cast<std::size_t>(cell.column) * width;
        row.resize(std::max(row.size(), start + text.size()), ' ');
        row.replace(start, text.size(), text);
    }
    return rows;
}

GameTree study_with_lines(const std::vector<std::string>& lines) {
    GameTree tree;
    for (const std::string& line : lines) {
        go_through(tree, line);
    }
    go_through(tree, lines.front());
    return tree;
}

TEST(TheTreeLayout, SlopesAnEarlyVariationPastALaterOne) {
    const GameTree tree = study_with_lines({"a1 a2 a3 a4", "a1 a2 a3 b4", "a1 c2 c3 c4 c5"});
    EXPECT_THAT(diagram_of(tree),
                ElementsAre(" .    a1   a2   a3  [a4]", //
                            "           c2   c3   b4", "                     c4   c5"));
}

TEST(TheTreeLayout, FoldsWhatBranchesOffAnotherLineUntilThatIsFollowed) {
    GameTree tree = study_with_lines({"a1 a2", "a1 b2 b3", "a1 b2 c3"});
    EXPECT_THAT(diagram_of(tree), ElementsAre(" .    a1  [a2]", //
                                              "           b2+  b3"));
    go_to_cell(tree, neighbouring_variation(tree, Shift::down).value());
    EXPECT_THAT(diagram_of(tree), ElementsAre(" .    a1   a2", //
                                              "          [b2]  b3", "                c3"));
    EXPECT_FALSE(neighbouring_variation(tree, Shift::down));
}

TEST(TheTreeLayout, FoldsALineThatHasNoRoom) {
    const GameTree tree = study_with_lines({"a1 a2", "a1 b2", "a1 c2", "d1 d2"});
    EXPECT_THAT(diagram_of(tree), ElementsAre(" .    a1  [a2]", //
                                              "      d1+  b2", "           c2"));
}

TEST(TheTreeLayout, FoldsTheAlternativesOfALargeFork) {
    const GameTree tree = study_with_lines({"a1", "b1 b2", "c1", "d1", "e1", "f1"});
    EXPECT_THAT(diagram_of(tree), ElementsAre(" .   [a1]", "      b1+", "      c1", "      d1",
                                              "      e1", "      f1"));
}

TEST(TheTreeLayout, ShowsMovesAfterAResignationAsAVariation) {
    GameTree tree = study_of("(;RE[B+R];B[ao])");
    go_through(tree, "a1 a2");
    EXPECT_THAT(diagram_of(tree), ElementsAre(" .    a1", "          [a2]"));
}

TEST(TheTreeLayout, KeepsTheLineWhenAnEarlierMoveOfItIsChosen) {
    GameTree tree = study_with_lines({"a1 a2", "a1 b2"});
    go_through(tree, "a1 b2");
    go_to_cell(tree, tree.line().nodes[1]);
    EXPECT_EQ(format_points(tree.game().moves()), "a1b2");
    EXPECT_EQ(tree.game().cursor(), 1U);
}

} // namespace
} // namespace cinque::test
