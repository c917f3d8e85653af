#include "app/cli/commands.hpp"

namespace cinque::cli {

void add_records_commands(Flags& /*program*/) {}

} // namespace cinque::cli
