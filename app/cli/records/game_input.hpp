// What the commands that read games have in common: --charset, and the notes on a game.
#pragma once

#include "app/flags/flags.hpp"
#include "core/records/reading.hpp"

#include <vector>

namespace cinque::cli {

// `charset` is for ReadOptions.
void add_charset_flag(Flags& flags, const Charset*& charset);

// The game's notes, and one that names --charset if some of its text is unread.
std::vector<Message> notes_on(const FoundGame& game);

} // namespace cinque::cli
