#include "app/cli/commands.hpp"
#include "core/system/environment.hpp"

int main(int argc, char** argv) {
    using namespace cinque;
    return run_program("cinque-cli", [&] {
        Flags program("cinque-cli", "Five in a row on the command line.",
                      "cinque-cli move hard h8i9");
        cli::add_players_commands(program);
        cli::add_arena_commands(program);
        cli::add_records_commands(program);
        cli::add_coach_commands(program);
        program.parse(program_arguments(argc, argv));
    });
}
