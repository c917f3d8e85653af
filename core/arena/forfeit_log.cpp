#include "core/arena/forfeit_log.hpp"

#include "core/arena/folder/match_folder.hpp"
#include "core/system/append_file.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"

#include <ctime>
#include <random>
#include <string>

namespace cinque {
namespace {

// The names sort by time, and matches that run side by side get different ones.
Path new_forfeit_file() {
    const Path folder = user_data_folder() / "forfeits";
    create_folder(folder);
    std::random_device entropy;
    return folder / (std::to_string(std::time(nullptr)) + '-' + std::to_string(entropy()) + ".log");
}

} // namespace

ForfeitLog::ForfeitLog(const std::optional<Path>& match_folder)
    : has_folder_(match_folder.has_value()),
      file_(match_folder ? forfeit_log_of(*match_folder) : Path()) {}

std::optional<Path> ForfeitLog::add(std::string_view details) {
    const std::lock_guard lock(mutex_);
    try {
        if (file_.empty()) {
            file_ = new_forfeit_file();
        }
        AppendFile(file_).append(details);
        return file_;
    } catch (const Error&) {
        if (has_folder_) {
            throw;
        }
        return std::nullopt;
    }
}

} // namespace cinque
