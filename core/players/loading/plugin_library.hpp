// A plugin's file, loaded into this process.
#pragma once

#include "core/players/loading/descriptor.hpp"
#include "core/players/player_file.hpp"

#include <memory>
#include <string>

namespace cinque {

// ".so", ".dylib" or ".dll"
std::string plugin_suffix();

class PluginLibrary {
public:
    // Each throws an Error that names the file and the cause. `copy` is loaded in the file's place.
    explicit PluginLibrary(const Path& file, const Path& copy = {});
    PluginLibrary(const PlayerChoice& choice, LoadableFile::Prefer prefer);
    PluginLibrary(const PluginLibrary&) = delete;
    PluginLibrary& operator=(const PluginLibrary&) = delete;
    ~PluginLibrary();

    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] const cinque_plugin& entry() const { return *entry_; }
    [[nodiscard]] const PluginDescription& description() const { return description_; }

    // Throws an Error if it has no such player.
    [[nodiscard]] const PlayerInfo& player(const std::string& id) const;

private:
    struct Handle; // Keeps Boost.DLL out of this header.

    void load(const Path& source);

    Path file_;
    std::unique_ptr<Handle> handle_;
    const cinque_plugin* entry_ = nullptr;
    PluginDescription description_;
};

} // namespace cinque
