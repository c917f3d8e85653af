// The commands that list, ask, test and create players.
#pragma once

#include "app/flags/flags.hpp"

namespace cinque::cli {

void add_players_command(Flags& program);
void add_move_command(Flags& program);
void add_check_command(Flags& program);
void add_bench_command(Flags& program);
void add_new_plugin_command(Flags& program);

} // namespace cinque::cli
