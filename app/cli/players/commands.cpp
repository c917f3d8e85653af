#include "app/cli/commands.hpp"

#include "app/cli/players/commands.hpp"

namespace cinque::cli {

void add_players_commands(Flags& program) {
    add_players_command(program);
    add_move_command(program);
    add_check_command(program);
    add_new_plugin_command(program);
    add_bench_command(program);
}

} // namespace cinque::cli
