// When the analysis rests, and what it has to say.
#pragma once

#include "core/analysis/analyst.hpp"
#include "core/analysis/defence_map.hpp"
#include "core/play/table.hpp"

#include <vector>

namespace cinque {

// Why the position on `shown` is not to be analysed now. Empty if it is. `game` is the session's
// table, where a player may be thinking while another table is shown.
Message reason_to_rest(const Game& shown, bool forbids_help, const Table& game);

// For an analyst that has a position.
std::vector<Message> verdict_of(const Analyst& analyst);

// For a map that has a threat.
std::vector<Message> describe_defences(const DefenceMap& map);

} // namespace cinque
