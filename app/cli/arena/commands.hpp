// The arena's commands.
#pragma once

#include "app/flags/flags.hpp"

namespace cinque::cli {

void add_match_command(Flags& program);
void add_merge_command(Flags& program);
void add_openings_command(Flags& program);

} // namespace cinque::cli
