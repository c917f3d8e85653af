#include "core/system/folders.hpp"

#include "core/system/environment.hpp"

namespace cinque {
namespace {

// Relative paths are ignored, as the XDG specification asks.
std::optional<Path> folder_from(const std::string& variable) {
    const Path folder = to_path(environment_variable(variable).value_or(""));
    return folder.is_absolute() ? std::optional(folder) : std::nullopt;
}

Path folder_or_temporary(const std::string& variable) {
    const std::optional<Path> folder = folder_from(variable);
    return folder ? *folder : std::filesystem::temp_directory_path();
}

Path user_folder([[maybe_unused]] const std::string& xdg_variable,
                 [[maybe_unused]] const Path& xdg_default) {
    if (const auto chosen = environment_variable("CINQUE_USER_DIR")) {
        return std::filesystem::absolute(to_path(*chosen));
    }
#if defined(_WIN32)
    return folder_or_temporary("APPDATA") / "Cinque";
#elif defined(__APPLE__)
    return folder_or_temporary("HOME") / "Library" / "Application Support" / "Cinque";
#else
    const std::optional<Path> base = folder_from(xdg_variable);
    return (base ? *base : folder_or_temporary("HOME") / xdg_default) / "cinque";
#endif
}

} // namespace

Path program_folder() {
    return program_file().parent_path();
}

Path installed_plugin_folder() {
    return (program_folder() / CINQUE_PLUGINS_FROM_PROGRAMS).lexically_normal();
}

Path sdk_prefix() {
    std::error_code missing;
    if (std::filesystem::exists(program_folder() / "cmake", missing)) {
        return program_folder();
    }
    const Path above = program_folder().parent_path();
    const bool is_bundle = program_folder().filename() == "MacOS";
    return is_bundle ? above / "Resources" : above;
}

Path user_config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

Path user_data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

} // namespace cinque
