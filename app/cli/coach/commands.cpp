#include "app/cli/commands.hpp"

#include "app/cli/coach/commands.hpp"

namespace cinque::cli {

void add_coach_commands(Flags& program) {
    add_solve_command(program);
    add_review_command(program);
    add_make_puzzles_command(program);
}

} // namespace cinque::cli
