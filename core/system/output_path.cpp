#include "core/system/output_path.hpp"

#include "core/system/native_files.hpp"
#include "core/text/error.hpp"

#include <random>

namespace cinque {
namespace {

std::error_code obstacle_to_writing(const Path& file) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (fs::is_other(old)) {
        return {}; // Opening a pipe would wait for its reader, or end its input.
    }
    if (fs::is_directory(old)) {
        return std::make_error_code(std::errc::is_a_directory);
    }
    if (!file.has_filename()) {
        return std::make_error_code(std::errc::no_such_file_or_directory);
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return std::make_error_code(std::errc::permission_denied);
    }
    const Path target = fs::exists(old) ? fs::canonical(file, ignored) : file;
    const Path probe =
        target.parent_path() / (".cinque-" + std::to_string(std::random_device()()) + ".tmp");
    const std::error_code error = native::OpenFile().open(probe);
    fs::remove(probe, ignored);
    return error;
}

} // namespace

void check_writable(const Path& file) {
    if (const std::error_code error = obstacle_to_writing(file)) {
        throw Error(message("Cannot save {0}: {1}.", to_utf8(file), error.message()));
    }
}

} // namespace cinque
