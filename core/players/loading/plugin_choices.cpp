#include "core/players/loading/plugin_choices.hpp"

#include "core/players/loading/plugin_library.hpp"
#include "core/players/loading/python_script.hpp"
#include "core/system/folders.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

std::vector<Path> shipped_folders() {
    return {program_folder() / "plugins", installed_plugin_folder()};
}

std::vector<Path> plugin_files_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        if (entry->is_regular_file(error) &&
            (is_named_as_plugin(entry->path()) || is_python_main_file(entry->path()))) {
            files.push_back(entry->path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

} // namespace

std::vector<Path> plugin_folders() {
    std::vector<Path> folders = shipped_folders();
    folders.push_back(user_plugin_folder());
    for (Path& folder : folders_in_variable("CINQUE_PLUGIN_PATH")) {
        folders.push_back(std::move(folder));
    }
    return folders;
}

Path user_plugin_folder() {
    return user_data_folder() / "plugins";
}

std::vector<Path> plugin_files() {
    std::vector<Path> files;
    for (const Path& folder : plugin_folders()) {
        for (const Path& file : plugin_files_in(folder)) {
            if (std::ranges::none_of(files,
                                     [&](const Path& seen) { return is_same_file(seen, file); })) {
                files.push_back(file);
            }
        }
    }
    std::stable_partition(files.begin(), files.end(), is_shipped_plugin);
    return files;
}

bool is_named_as_plugin(const Path& file) {
    const std::string suffix = to_lower(to_utf8(file.extension()));
    return suffix == ".so" || suffix == ".dylib" || suffix == ".dll";
}

bool is_plugin_file(const Path& file) {
    return is_named_as_plugin(file) || is_python_plugin(file);
}

bool is_shipped_plugin(const Path& file) {
    // Users drop other plugins into these folders too.
    const Path name = file.stem();
    return (name == "cinque-builtin" || name == "cinque-master" || name == "cinque-perfect") &&
           std::ranges::any_of(shipped_folders(), [&](const Path& folder) {
               return is_same_file(folder / file.filename(), file);
           });
}

std::vector<PlayerChoice> players_in_plugin(const Path& file, const Inspector& inspector) {
    const Path absolute = absolute_file(file);
    const bool is_script = is_named_as_python(absolute);
    const bool is_shipped = !is_script && is_shipped_plugin(absolute);
    PluginDescription description;
    if (is_script) {
        description = describe_python_plugin(absolute, inspector);
    } else {
        description =
            is_shipped ? PluginLibrary(absolute).description() : inspector.describe(absolute);
    }
    std::vector<PlayerChoice> players;
    for (const PlayerInfo& info : description.players) {
        const std::string address = is_shipped ? info.id : to_utf8(absolute) + '#' + info.id;
        players.push_back({.spec = address,
                           .info = info,
                           .plugin = description.plugin,
                           .origin = is_shipped ? Origin::shipped : Origin::plugin,
                           .file = absolute,
                           .address = address,
                           .script = is_script ? absolute : Path()});
    }
    return players;
}

} // namespace cinque
