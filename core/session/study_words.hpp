// A study and its file, in words: for the window's title and the Study panel.
#pragma once

#include "core/session/session.hpp"
#include "core/text/message.hpp"

#include <vector>

namespace cinque {

// The game's file, with its number there if that has others. Empty for a game that needs no name: a
// played one, or one without a file that holds nothing unsaved.
Message file_title(const CurrentGame& game);

// "openings.sgf (not saved) – Cinque"
Message window_title(const CurrentGame& game, bool writes_fail);

// "Anna – Bruno · Club night", or an invitation to fill that in.
Message study_heading(const Record& record);

std::vector<Message> study_status(const Session& session);

} // namespace cinque
