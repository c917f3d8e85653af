// The commands of cinque-cli. Each group has a folder. A command fails by throwing an Error.
#pragma once

#include "app/flags/flags.hpp"

namespace cinque::cli {

void add_players_commands(Flags& program);
void add_arena_commands(Flags& program);
void add_records_commands(Flags& program);
void add_explore_command(Flags& program);
void add_coach_commands(Flags& program);
void add_workbench_commands(Flags& program);

} // namespace cinque::cli
