// Swap2 in words: what to do at each step, and what was chosen.
#pragma once

#include "core/play/table.hpp"
#include "core/text/message.hpp"

#include <vector>

namespace cinque {

// For a person whose turn it is in the opening.
std::vector<Message> opening_instructions(const Table& table);

// "Hard took Black, so you play White." Empty once both sides have moved since the choice. An
// opened record tells of each choice where it was made.
Message choice_news(const Table& table);

// "Take Black", for a button.
Message choice_label(Swap2Choice choice);

// "Black taken", for the list of moves.
Message choice_remark(Swap2Choice choice);

} // namespace cinque
