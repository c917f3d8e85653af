#include "core/review/choice_advice.hpp"

#include "core/judge/mistake.hpp"

#include <cmath>

namespace cinque {

ChoiceAdvice advise_on_choice(const MadeChoice& made, Stone side, Value whites_value) {
    ChoiceAdvice advice{made, side, whites_value};
    const double lead = std::abs(2 * whites_value.chance - 1); // Of one colour over the other.
    if (made.choice == Swap2Choice::add_two) {
        // The opponent then takes the better colour, which leaves an even game at best.
        advice.grade = lead / 2 >= large_drop ? ChoiceGrade::mistake : ChoiceGrade::fair;
    } else if (lead >= large_drop) {
        advice.grade = side == advice.better_colour() ? ChoiceGrade::good : ChoiceGrade::mistake;
    }
    return advice;
}

} // namespace cinque
