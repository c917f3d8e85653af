#include "core/system/process/command.hpp"

#include "core/system/environment.hpp"
#include "core/system/folders.hpp"
#include "core/system/native_files.hpp"
#include "core/system/process/native_spawn.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

namespace cinque {
namespace {

#ifdef _WIN32
constexpr std::string_view program_suffix = ".exe";
constexpr char folder_separator = ';';
#else
constexpr std::string_view program_suffix;
constexpr char folder_separator = ':';
#endif

std::optional<Path> program_at(const Path& file) {
    for (const Path& candidate : {file, Path(file).concat(program_suffix)}) {
        if (native::is_file(candidate)) {
            return std::filesystem::absolute(candidate);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Path> find_program(const Path& name) {
    if (name.has_parent_path()) {
        return program_at(name);
    }
    for (const Path& folder : folders_in_variable("PATH")) {
        if (std::optional<Path> file = program_at(folder / name)) {
            return file;
        }
    }
    return std::nullopt;
}

Path sibling_program(std::string_view name) {
    return (program_folder() / to_path(name)).concat(program_suffix);
}

std::vector<Path> folders_in_variable(const std::string& name) {
    const std::string list = environment_variable(name).value_or("");
    std::vector<Path> folders;
    for (const std::string_view entry : split(list, folder_separator)) {
        if (Path folder = to_path(entry); folder.is_absolute()) {
            folders.push_back(std::move(folder));
        }
    }
    return folders;
}

Path native::program_of(const Command& command) {
    std::optional<Path> file = find_program(command.program);
    if (!file) {
        throw Error(
            message("Cannot start {0}: there is no such program.", to_utf8(command.program)));
    }
    return std::move(*file);
}

void native::fail_to_start(const Path& program, std::error_code error) {
    if (error == std::errc::no_such_file_or_directory) {
        // The program itself has just been found.
        throw Error(message("Cannot start {0}: its interpreter or its folder is missing.",
                            to_utf8(program)));
    }
    throw Error(message("Cannot start {0}: {1}.", to_utf8(program), error.message()));
}

} // namespace cinque
