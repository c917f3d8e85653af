#include "app/cli/commands.hpp"
#include "core/players/saved_players.hpp"
#include "core/system/environment.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace cinque;
    return run_program("cinque-cli", [&] {
        Flags program("cinque-cli", "Five in a row on the command line.",
                      "cinque-cli move hard h8i9");
        cli::add_players_commands(program);
        cli::add_arena_commands(program);
        cli::add_workbench_commands(program);
        cli::add_records_commands(program);
        cli::add_explore_command(program);
        cli::add_coach_commands(program);
        const std::vector<std::string> arguments = program_arguments(argc, argv);
        // The other commands would go on without the saved options. `players` lists this itself.
        if (const std::optional<Message> problem = read_saved_players().problem;
            problem && !arguments.empty() && arguments.front() != "players") {
            std::cerr << render(message("Warning: {0}", *problem)) << '\n';
        }
        program.parse(arguments);
    });
}
