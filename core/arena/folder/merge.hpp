// Joins the folders of a match's shards.
#pragma once

#include "core/arena/result_counter.hpp"
#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <optional>
#include <span>
#include <vector>

namespace cinque {

// Which shards are missing, repeated or unfinished: a sentence for each fault. Throws an Error if
// the folders are not all from one match. An SPRT that the games so far decide has no faults.
std::vector<Message> check_shards(std::span<const Path> folders);

// Counts each game once. `out` becomes the folder of the whole match, so the match's own command
// can play there what the shards lack.
MatchResults merge_shards(std::span<const Path> folders, const std::optional<Path>& out,
                          ResultCounter::Listener listener = {});

} // namespace cinque
