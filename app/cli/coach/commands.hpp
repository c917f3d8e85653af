// The coach's commands, each in its own file.
#pragma once

#include "app/flags/flags.hpp"

namespace cinque::cli {

void add_solve_command(Flags& program);
void add_review_command(Flags& program);
void add_make_puzzles_command(Flags& program);

} // namespace cinque::cli
