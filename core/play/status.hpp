// What is happening at a table, in a sentence.
#pragma once

#include "core/game/outcome.hpp"
#include "core/play/table.hpp"
#include "core/text/message.hpp"

#include <string_view>
#include <vector>

namespace cinque {

// A name from a user or a file, made fit to stand among other words: on one line, and unable to
// turn the text around it from right to left.
Message inline_name(std::string_view name);

// "62% to win", "Sees a win in 4"
Message describe_thought(const Report& report);

// A player's name, a person's, or else "You". For two people it is the side's, or under Swap2
// "Player 1".
Message seat_name(const Seats& seats, Stone side);

// "You win." The game must be over.
Message result_sentence(const Outcome& outcome, const Seats& seats);

// "White wins on time." Empty for a game without a result.
Message stated_result_sentence(const Outcome& outcome);

// One or two sentences: what the last move did, and whose turn it is.
std::vector<Message> status_sentences(const Table& table);

} // namespace cinque
