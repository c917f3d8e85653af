// match.json, which holds a folder's terms and the version of the folder's format.
#pragma once

#include "core/arena/terms.hpp"
#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <optional>

namespace cinque {

void write_terms(const Path& file, const MatchTerms& terms);

// Throws an Error for a file that is damaged or from a newer version, and leaves it untouched.
MatchTerms read_terms(const Path& file);

// Why `here` is not the player, the build, the options and the odds `there`. Names may differ.
std::optional<Message> entrant_difference(const Entrant& there, const Entrant& here);

// The first reason why games under the terms `here` cannot join those `there`. The shards, the
// names, and where the players and the book were found, may differ.
std::optional<Message> difference(const MatchTerms& there, const MatchTerms& here);

} // namespace cinque
