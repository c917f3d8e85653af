#include "core/study/position_editor.hpp"
#include "tests/core/session/session_rig.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

void toggle_all(PositionEditor& set_up, std::string_view points) {
    for (const Point point : parse_points(points)) {
        set_up.toggle(point);
    }
}

TEST(SetUp, PlacesInTurnsOrForOneSideAndLiftsStones) {
    PositionEditor set_up;
    toggle_all(set_up, "a1 b1 c1 b1");
    EXPECT_EQ(set_up.position().to_move(), Stone::white);
    set_up.choose_placing(Placing::black);
    toggle_all(set_up, "d1 a1");
    EXPECT_THAT(set_up.position().stones(),
                testing::ElementsAre(Move{{2, 0}, Stone::black}, Move{{3, 0}, Stone::black}));
    EXPECT_EQ(set_up.position().to_move(), Stone::white);
    EXPECT_THROW(set_up.toggle({15, 0}), Error);
}

TEST(SetUp, ObjectsToAFiveUntilItIsBroken) {
    PositionEditor set_up;
    set_up.choose_placing(Placing::white);
    toggle_all(set_up, "a1 a2 a3 a4 a5");
    EXPECT_EQ(render(set_up.objection()), "White already has five in a row. Take a stone off.");
    toggle_all(set_up, "a3");
    EXPECT_TRUE(set_up.objection().empty());
}

TEST(SetUp, BringsAClearedBoardBack) {
    PositionEditor set_up;
    toggle_all(set_up, "a1 a2 a3");
    const Position before = set_up.position();
    set_up.clear_or_restore();
    EXPECT_EQ(set_up.position(), Position());
    set_up.clear_or_restore();
    EXPECT_EQ(set_up.position(), before);
}

TEST(SetUp, LosesNeitherTheGameBeforeNorThePosition) {
    SessionRig rig;
    rig.play("h8");
    Position position;
    position.set_up({{3, 3}, Stone::white});
    position.set_to_move(Stone::white);
    rig.session->set_up(position);
    rig.restart();
    EXPECT_EQ(rig.table().game().position(), position);
    EXPECT_EQ(rig.history().size(), 1U);
    rig.session->new_game();
    EXPECT_EQ(rig.history().size(), 2U);
}

TEST(SwapSides, GivesTheComputerYourStonesAtAnyMoveAndLasts) {
    SessionRig rig;
    rig.play("h8 h9 h10");
    rig.table().go_to(2);
    rig.session->swap_sides();
    EXPECT_EQ(rig.table().game().moves().size(), 6U);
    rig.wait();
    EXPECT_EQ(rig.played(), "h8a1b1");
    rig.restart();
    EXPECT_EQ(rig.table().seats().human_side(), Stone::white);
    rig.play("a2 a3 a4 a5");
    EXPECT_EQ(rig.table().game().result(), Result::white_wins);
    EXPECT_EQ(rig.session->score(), Score{.first_wins = 1});
    EXPECT_FALSE(rig.session->can_swap_sides());
}

TEST(SwapSides, InAFinishedGameLeavesItsResultStanding) {
    SessionRig rig;
    rig.play("h8 h9 h10 h11 h12");
    rig.table().go_to(3);
    rig.session->swap_sides();
    rig.table().undo();
    EXPECT_EQ(rig.session->score(), Score{.first_wins = 1});
    EXPECT_EQ(rig.history().size(), 1U);
}

TEST(SwapSides, WhileTheComputerThinksMakesItYourMove) {
    SessionRig rig;
    rig.table().play({7, 7});
    rig.session->swap_sides();
    rig.wait();
    EXPECT_EQ(rig.played(), "h8");
    EXPECT_TRUE(rig.table().awaits_human());
}

TEST(SwapSides, ExchangesTwoComputersForTheGamesToCome) {
    SessionRig rig;
    rig.session->choose_mode(Mode::computers);
    rig.session->swap_sides();
    EXPECT_EQ(spec_of(rig.table().seats().black), "medium");
    rig.session->new_game();
    EXPECT_EQ(spec_of(rig.table().seats().black), "medium");
    EXPECT_EQ(spec_of(rig.table().seats().white), "hard");
}

} // namespace
} // namespace cinque::test
