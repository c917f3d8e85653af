// An exclusive lock between processes, which the system releases when its holder dies.
#pragma once

#include "core/system/files.hpp"
#include "core/system/native_files.hpp"

#include <optional>
#include <utility>

namespace cinque {

// The file is created if need be, stays empty and is never removed. Two locks in one process
// exclude each other too. On a file system that has no locks, every lock is granted.
class FileLock {
public:
    // Nothing if somebody holds it. Both functions throw an Error if the file cannot be opened.
    static std::optional<FileLock> try_lock(const Path& file);
    static FileLock wait_for(const Path& file);

private:
    explicit FileLock(native::OpenFile file) : file_(std::move(file)) {}
    static std::optional<FileLock> lock(const Path& file, bool wait);

    native::OpenFile file_;
};

} // namespace cinque
