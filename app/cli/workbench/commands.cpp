#include "app/cli/commands.hpp"

#include "app/cli/workbench/commands.hpp"

namespace cinque::cli {

void add_workbench_commands(Flags& program) {
    add_test_command(program);
    add_tune_command(program);
}

} // namespace cinque::cli
