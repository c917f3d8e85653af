// The flags that limit each move, for the commands that ask for many.
#pragma once

#include "app/flags/flags.hpp"

#include <cinque/request.hpp>

namespace cinque::cli {

// --move-time, --game-time, --increment, --nodes and --memory
void add_match_limit_flags(Flags& flags, Limits& limits);

} // namespace cinque::cli
