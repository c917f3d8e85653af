// A plugin's file, loaded into this process, and what it declares.
#pragma once

#include "core/system/files.hpp"

#include <cinque/info.hpp>
#include <cinque/plugin.h>

#include <memory>
#include <string>
#include <vector>

namespace cinque {

struct PluginDescription {
    PluginInfo plugin;
    std::vector<PlayerInfo> players;
};

// ".so", ".dylib" or ".dll"
std::string plugin_suffix();

class PluginLibrary {
public:
    // Throws an Error that names the file and the cause.
    explicit PluginLibrary(const Path& file);
    PluginLibrary(const PluginLibrary&) = delete;
    PluginLibrary& operator=(const PluginLibrary&) = delete;
    ~PluginLibrary();

    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] const cinque_plugin& entry() const { return *entry_; }
    [[nodiscard]] const PluginDescription& description() const { return description_; }

private:
    struct Handle; // Keeps Boost.DLL out of this header.

    Path file_;
    std::unique_ptr<Handle> handle_;
    const cinque_plugin* entry_ = nullptr;
    PluginDescription description_;
};

} // namespace cinque
