#include "app/cli/players/commands.hpp"
#include "app/cli/players/plugin_project.hpp"
#include "core/players/loading/plugin_library.hpp"
#include "core/system/process/command_line.hpp"

#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct NewPluginCall {
    std::string folder;
    std::string example = "starter";
};

void run_new_plugin(const NewPluginCall& call) {
    if (call.folder.empty()) {
        throw UsageError(message("The project needs a folder."));
    }
    const Path folder = to_path(call.folder);
    const std::string id = write_plugin_project(folder, call.example);
    const bool is_python = call.example == "python";
    const std::string build = quote_argument(to_utf8(folder / "build"));
    const std::string plugin = quote_argument(
        to_utf8(is_python ? folder / "player.py" : folder / "build" / (id + plugin_suffix())));
    std::cout << "Created the player " << id << " in " << call.folder << ". Next:\n\n";
    if (!is_python) {
        std::cout << "  cmake -S " << quote_argument(call.folder) << " -B " << build << '\n'
                  << "  cmake --build " << build << " --config Release\n";
    }
    std::cout << "  cinque-cli check " << plugin << '\n'
              << "  cinque-cli match " << plugin << " easy --games 20 --move-time 100\n"
              << "  cinque --white " << plugin << '\n';
}

} // namespace

void add_new_plugin_command(Flags& program) {
    const auto call = std::make_shared<NewPluginCall>();
    Flags flags = program.command("new-plugin", "Write a small, working player to start from",
                                  "cinque-cli new-plugin my-ai", [call] { run_new_plugin(*call); });
    flags.text({"DIR", "", "The project's folder, which also names the player", true},
               call->folder);
    flags.text(
        {"--example", "NAME",
         "starter (C++, the default), greedy (plain C), mcts (a tree search in C++) or python"},
        call->example);
}

} // namespace cinque::cli
