#include "core/system/file_lock.hpp"

#include "core/text/error.hpp"

namespace cinque {

std::optional<FileLock> FileLock::try_lock(const Path& file) {
    return lock(file, false);
}

FileLock FileLock::wait_for(const Path& file) {
    return lock(file, true).value();
}

std::optional<FileLock> FileLock::lock(const Path& file, bool wait) {
    native::OpenFile opened;
    std::error_code error = opened.open(file);
    if (!error) {
        error = opened.lock(wait);
    }
    if (!wait && error == std::errc::operation_would_block) {
        return std::nullopt;
    }
    if (error) {
        throw Error(message("Cannot lock {0}: {1}.", to_utf8(file), error.message()));
    }
    return FileLock(std::move(opened));
}

} // namespace cinque
