#include "core/game/swap2.hpp"
#include "core/text/error.hpp"

#include <gmock/gmock.h>

#include <tuple>
#include <utility>

namespace cinque::test {
namespace {

Swap2 at_first_choice() {
    Swap2 opening;
    for (int due = 3; due > 0; --due) {
        EXPECT_EQ(opening.to_act(), Role::opener);
        EXPECT_EQ(opening.stones_due(), due);
        opening.place();
    }
    return opening;
}

Swap2 at_second_choice() {
    Swap2 opening = at_first_choice();
    opening.choose(Swap2Choice::add_two);
    for (int due = 2; due > 0; --due) {
        EXPECT_EQ(opening.to_act(), Role::responder);
        EXPECT_EQ(opening.stones_due(), due);
        opening.place();
    }
    return opening;
}

} // namespace

TEST(Swap2, WhoeverChoosesGetsThatColourAndWhiteMovesNext) {
    for (const auto& [before, chooser, stones] :
         {std::tuple(at_first_choice(), Role::responder, 3),
          std::tuple(at_second_choice(), Role::opener, 5)}) {
        EXPECT_EQ(before.to_act(), chooser);
        EXPECT_EQ(before.colour_of(chooser), std::nullopt);
        for (const auto& [choice, colour] : {std::pair(Swap2Choice::take_black, Stone::black),
                                             std::pair(Swap2Choice::take_white, Stone::white)}) {
            Swap2 opening = before;
            opening.choose(choice);
            EXPECT_EQ(opening.colour_of(chooser), colour);
            EXPECT_EQ(opening.colour_of(other(chooser)), opponent(colour));
            EXPECT_EQ(opening.to_act(), opening.holder_of(Stone::white));
            opening.place();
            EXPECT_EQ(opening.to_act(), opening.holder_of(Stone::black));
            EXPECT_EQ(opening.opening_stones(), stones);
            EXPECT_EQ(opening.stones_due(), 0);
        }
    }
}

TEST(Swap2, RefusesWhatIsNotDue) {
    EXPECT_THROW(Swap2().choose(Swap2Choice::take_black), Error);
    EXPECT_THROW(at_first_choice().place(), Error);
    EXPECT_THROW(at_second_choice().place(), Error);
    EXPECT_THROW(at_second_choice().choose(Swap2Choice::add_two), Error);
}

} // namespace cinque::test
