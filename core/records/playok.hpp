// PlayOK's records: tags as in chess's PGN, then numbered moves and a result.
#pragma once

#include "core/records/reading.hpp"

#include <string_view>

namespace cinque {

bool looks_like_playok(std::string_view text);

// Each game starts at its tags. Those that a Header has no place for are kept in SGF's GC.
void read_playok(std::string_view text, const ReadOptions& options, const GameSink& sink);

} // namespace cinque
