// The commands of cinque-cli. Each has a file of its own, and fails by throwing an Error.
#pragma once

#include "app/flags/flags.hpp"

namespace cinque::cli {

void add_move_command(Flags& program);

} // namespace cinque::cli
