// Swap2 in words: what to do at each step, and what was chosen.
#pragma once

#include "core/play/table.hpp"
#include "core/text/message.hpp"

#include <vector>

namespace cinque {

// For a person whose turn it is in the opening.
std::vector<Message> opening_instructions(const Table& table);

// "You play White." Empty once both sides have moved since the choice.
Message choice_news(const Table& table);

// "Take Black", for a button.
Message choice_label(Swap2Choice choice);

// "Anna chose to add two stones.", "You took White.": those before the table's place.
std::vector<Message> choices_so_far(const Table& table);

} // namespace cinque
