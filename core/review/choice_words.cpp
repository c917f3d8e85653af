#include "core/review/choice_words.hpp"

#include "core/judge/value_words.hpp"

namespace cinque {
namespace {

Message say_what_was_chosen(const ChoiceAdvice& choice, Student student) {
    const Stone side = choice.side;
    const bool adds_two = choice.made.choice == Swap2Choice::add_two;
    if (side != Stone::none && plays(student, side)) {
        return adds_two ? message("You added two stones.") : message("You took {0}.", side);
    }
    if (side != Stone::none && plays(student, opponent(side))) {
        return adds_two ? message("Your opponent added two stones.")
                        : message("Your opponent took {0}.", side);
    }
    if (choice.made.by == Role::opener) {
        return message("The opener took {0}.", side);
    }
    return adds_two ? message("The second player added two stones.")
                    : message("The second player took {0}.", side);
}

Message name_grade(const ChoiceAdvice& choice) {
    if (choice.is_mistake()) {
        return choice.is_proven() ? message("Wrong choice") : message("Likely wrong choice");
    }
    return choice.grade == ChoiceGrade::good ? message("Good choice") : message("Fair choice");
}

Message give_verdict(const ChoiceAdvice& choice) {
    if (choice.is_mistake()) {
        return choice.is_proven()
                   ? message("{0} was the colour to take.", choice.better_colour())
                   : message("{0} looks like the colour to take.", choice.better_colour());
    }
    return choice.grade == ChoiceGrade::good ? message("A good choice.")
                                             : message("A fair choice.");
}

} // namespace

Message title_of(const ChoiceAdvice& choice) {
    return choice.made.choice == Swap2Choice::add_two
               ? message("Swap2, two stones: {0}", name_grade(choice))
               : message("Swap2, {0}: {1}", choice.side, name_grade(choice));
}

std::vector<Message> explain_choice(const ChoiceAdvice& choice, Student student) {
    return {say_what_was_chosen(choice, student), describe_value(choice.whites_value, Stone::white),
            give_verdict(choice)};
}

Message describe_wrong_choice(const ChoiceAdvice& choice, Student student) {
    const Stone better = choice.better_colour();
    if (plays_only(student, choice.side)) {
        return choice.is_proven()
                   ? message("In the opening, you could have taken {0} and won.", better)
                   : message("In the opening, you seem to have passed up the better colour.");
    }
    if (plays_only(student, opponent(choice.side))) {
        return choice.is_proven()
                   ? message("In the opening, your opponent could have taken {0} and won.", better)
                   : message("In the opening, your opponent seems to have passed up the better "
                             "colour.");
    }
    return choice.is_proven()
               ? message("In the opening, the loser could have taken {0} and won.", better)
               : message("In the opening, the loser seems to have passed up the better colour.");
}

} // namespace cinque
