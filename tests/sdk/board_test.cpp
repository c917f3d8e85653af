#include "tests/support/diagram.hpp"

#include <cinque/plugin.h>
#include <cinque/random.hpp>

#include <gmock/gmock.h>

extern "C" std::size_t plugin_structure_size_in_c();

namespace cinque::test {

TEST(PluginHeader, HasTheSameLayoutInC) {
    EXPECT_EQ(plugin_structure_size_in_c(), sizeof(cinque_plugin));
}

TEST(Board, RefusesSizesOutsideFiveToTwentySix) {
    EXPECT_THROW(Board(4), std::invalid_argument);
    EXPECT_THROW(Board(27), std::invalid_argument);
    EXPECT_EQ(Board(26).free_points().size(), 676U);
}

TEST(Board, SixWinsOnlyInFreestyle) {
    EXPECT_TRUE(diagram({"XXX.XX"}).board().wins(at("d1"), Stone::black));
    EXPECT_FALSE(
        diagram({"XXX.XX"}, Stone::black, Rule::standard).board().wins(at("d1"), Stone::black));
}

TEST(Board, ALineDoesNotWrapRoundTheEdge) {
    Board board(26);
    for (const char* point : {"x1", "y1", "z1", "a2"}) {
        board.place(at(point), Stone::black);
    }
    EXPECT_FALSE(board.wins(at("b2"), Stone::black));
}

TEST(Random, GivesThePublishedSplitMix64Numbers) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

} // namespace cinque::test
