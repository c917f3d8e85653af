#include "app/cli/commands.hpp"

namespace cinque::cli {

void add_arena_commands(Flags& /*program*/) {}

} // namespace cinque::cli
