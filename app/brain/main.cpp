// pbrain-cinque: any plugin's player as a Gomocup engine, for other managers and as Cinque's child.
#include "app/brain/command_queue.hpp"
#include "app/brain/manager_output.hpp"
#include "app/brain/settings_file.hpp"
#include "app/flags/flags.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/check/twin_player.hpp"
#include "core/players/loading/python_script.hpp"
#include "core/players/plugin_player.hpp"
#include "core/players/protocol/brain.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/system/environment.hpp"
#include "core/system/folders.hpp"

#include <random>

namespace cinque::brain {
namespace {

struct BrainCall {
    std::optional<std::string> player;
    std::uint64_t seed = std::random_device()();
    // Only Cinque itself passes these, to a child that hosts a plugin.
    std::string plugin;
    std::string copy;
    std::string id;
    bool inspects = false;
    bool has_twin = false;
};

struct LoadedPlayer {
    PlayerChoice choice;
    std::shared_ptr<const PluginLibrary> library; // Null for a player in Python.
};

PlayerChoice chosen_player(const BrainCall& call) {
    // A renamed copy of this program inspects plugins itself, and has settings of its own.
    const Inspector inspector{.program = program_file()};
    if (call.player) {
        return resolve_player(*call.player, inspector);
    }
    if (const auto spec = player_in_settings(program_file().replace_extension(".ini"))) {
        std::filesystem::current_path(program_folder()); // Its paths start from there.
        return resolve_player(*spec, inspector);
    }
    const Catalogue shipped = Catalogue::shipped();
    return shipped.resolve(shipped.find("master") != nullptr ? "master" : "hard");
}

LoadedPlayer load_player(const BrainCall& call) {
    if (!call.plugin.empty()) {
        auto library = std::make_shared<PluginLibrary>(to_path(call.plugin), to_path(call.copy));
        return {{.info = library->player(call.id), .plugin = library->description().plugin},
                library};
    }
    const PlayerChoice choice = chosen_player(call);
    if (choice.origin == Origin::engine) {
        throw UsageError(message("{0} is an engine already. Give it to the manager itself.",
                                 to_utf8(choice.file)));
    }
    return {choice,
            is_python_plugin(choice) ? nullptr : std::make_shared<PluginLibrary>(choice.file)};
}

void serve(const BrainCall& call, const PrivateStreams& streams) {
    const ManagerOutput output(streams);
    const auto say = [&](const std::string& line) { output.say(line); };
    const PlayerSettings settings{.time_margin = std::chrono::hours(1),
                                  .log = [&](LogSource source, std::string_view line) {
                                      if (source == LogSource::player) {
                                          output.debug(line);
                                      }
                                  }};
    // Cinque reads standard error apart, and so gets even what is printed just before a crash.
    std::optional<StrayOutputRelay> relay;
    if (call.plugin.empty()) {
        relay.emplace(output);
    }
    CommandQueue queue(streams);
    LoadedPlayer loaded;
    try {
        loaded = load_player(call);
    } catch (const Error& error) {
        say("ERROR " + protocol::one_line(error.what())); // Managers show no standard error.
        throw;
    }
    const auto make = [&](const PlayerChoice& choice) -> std::unique_ptr<Player> {
        if (!loaded.library) {
            return make_player(choice, settings);
        }
        const auto one = [&] {
            return std::make_unique<PluginPlayer>(choice, settings, loaded.library);
        };
        if (call.has_twin) {
            return std::make_unique<TwinPlayer>(one(), one());
        }
        return one();
    };
    protocol::Brain brain(loaded.choice, make, say, call.seed);
    while (const std::optional<QueuedCommand> command = queue.next()) {
        brain.take(command->line, *command->stop);
    }
}

void run(std::vector<std::string> arguments) {
    BrainCall call;
    Flags flags("pbrain-cinque", "Offers a Cinque player to any manager of the Gomocup protocol.",
                "pbrain-cinque --player hard");
    flags.text({"--player", "PLAYER", "Who plays (the one in pbrain-cinque.ini, else Master)"},
               call.player);
    flags.integer({"--seed", "N", "Makes the games repeatable"}, call.seed, std::uint64_t{0});
    flags.text({"--plugin", "FILE", "For Cinque itself: the plugin to host"}, call.plugin);
    flags.text({"--load", "FILE", "For Cinque itself: a copy to load in its place"}, call.copy);
    flags.text({"--id", "ID", "For Cinque itself: which of its players"}, call.id);
    flags.toggle({"--inspect", "", "For Cinque itself: only describe it"}, call.inspects);
    flags.toggle({"--twin", "", "For Cinque itself: run a second instance"}, call.has_twin);
    if (!flags.parse(std::move(arguments))) {
        return;
    }
    const PrivateStreams streams;
    if (call.inspects) {
        report_on_plugin(to_path(call.plugin), to_path(call.copy), streams);
    } else {
        serve(call, streams);
    }
}

} // namespace
} // namespace cinque::brain

int main(int argc, char** argv) {
    using namespace cinque;
    return run_program("pbrain-cinque", [&] { brain::run(program_arguments(argc, argv)); });
}
