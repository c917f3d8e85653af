// The advice on a choice of the Swap2 opening, in words.
#pragma once

#include "core/review/choice_advice.hpp"
#include "core/review/student.hpp"
#include "core/text/message.hpp"

#include <vector>

namespace cinque {

// For a list: "Swap2, White: Good choice".
Message title_of(const ChoiceAdvice& choice);

std::vector<Message> explain_choice(const ChoiceAdvice& choice, Student student);

// For a summary, of a mistaken choice of the loser's.
Message describe_wrong_choice(const ChoiceAdvice& choice, Student student);

} // namespace cinque
