#include "app/flags/player_flags.hpp"

#include "core/players/catalogue.hpp"
#include "core/players/saved_options.hpp"

#include <iostream>

namespace cinque {

PlayerChoice resolve_and_warn(const std::string& spec) {
    PlayerChoice player = resolve_player(spec);
    for (const Message& problem : ignored_saved_options(player)) {
        std::cerr << render(message("Warning: {0}", problem)) << '\n';
    }
    return player;
}

void add_player_flags(Flags& flags, PlayerSettings& settings) {
    const auto host = [&settings](Hosting hosting) {
        return [&settings, hosting] {
            if (settings.hosting != Hosting::automatic && settings.hosting != hosting) {
                throw UsageError(message("Give --in-process or --contained, not both."));
            }
            settings.hosting = hosting;
        };
    };
    const auto with_default = [](const std::string& help, Milliseconds value) {
        return help + " (" + std::to_string(value.count()) + ")";
    };
    flags.toggle({"--in-process", "", "Run every plugin in this process, as a debugger needs"},
                 host(Hosting::in_process));
    flags.toggle({"--contained", "", "Run every plugin in a child process, the shipped ones too"},
                 host(Hosting::contained));
    flags.integer({"--start-limit", "MS",
                   with_default("The time for a child process to start", settings.start_limit)},
                  settings.start_limit, 1);
    flags.integer({"--time-margin", "MS",
                   with_default("How late an answer may be and still count", settings.time_margin)},
                  settings.time_margin, 0);
    flags.integer(
        {"--gap", "MS", with_default("An engine's rest after each of its moves", settings.gap)},
        settings.gap, 0);
}

} // namespace cinque
