#include "app/cli/arena/commands.hpp"

#include "app/cli/commands.hpp"

namespace cinque::cli {

void add_arena_commands(Flags& program) {
    add_match_command(program);
    add_merge_command(program);
    add_openings_command(program);
}

} // namespace cinque::cli
