#include "app/cli/commands.hpp"

namespace cinque::cli {

void add_coach_commands(Flags& /*program*/) {}

} // namespace cinque::cli
