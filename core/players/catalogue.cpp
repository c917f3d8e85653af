#include "core/players/catalogue.hpp"

#include "core/players/plugin_library.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <span>

namespace cinque {
namespace {

std::vector<Path> plugin_files_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        if (to_utf8(entry.path().extension()) == plugin_suffix()) {
            files.push_back(entry.path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<PlayerChoice> players_in(const Path& file, Origin origin) {
    const PluginLibrary library(file);
    std::vector<PlayerChoice> players;
    for (const PlayerInfo& info : library.description().players) {
        players.push_back({info.id, info, library.description().plugin, origin, library.file()});
    }
    return players;
}

void apply_option(PlayerChoice& choice, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw UsageError(message("\"{0}\" is not an option. Write it as id=value.", assignment));
    }
    const std::string id(trim(assignment.substr(0, equals)));
    const std::string_view value = assignment.substr(equals + 1);
    if (id == "name") {
        choice.info.name = to_valid_utf8(value);
    } else {
        choice.options[id] = checked_value(choice.info, id, value);
    }
}

} // namespace

std::vector<Path> plugin_folders() {
    return {program_folder() / "plugins", installed_plugin_folder()};
}

Catalogue Catalogue::scan() {
    Catalogue catalogue;
    for (const Path& folder : plugin_folders()) {
        for (const Path& file : plugin_files_in(folder)) {
            try {
                for (PlayerChoice& player : players_in(file, Origin::shipped)) {
                    catalogue.players_.push_back(std::move(player));
                }
            } catch (const Error& error) {
                catalogue.problems_.push_back(error.reason());
            }
        }
    }
    return catalogue;
}

PlayerChoice Catalogue::resolve(std::string_view spec) const {
    const std::vector<std::string_view> parts = split(spec, ',');
    PlayerChoice choice = find(parts.front());
    for (const std::string_view assignment : std::span(parts).subspan(1)) {
        apply_option(choice, assignment);
    }
    choice.spec = spec;
    return choice;
}

PlayerChoice Catalogue::find(std::string_view name) const {
    std::vector<std::string> known;
    for (const PlayerChoice& player : players_) {
        if (player.spec == to_lower(name)) {
            return player;
        }
        known.push_back(player.spec);
    }
    throw UsageError(
        message("There is no player \"{0}\". The players are: {1}.", name, join(known, ", ")));
}

} // namespace cinque
