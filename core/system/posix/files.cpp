#include "core/system/native_files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace cinque::native {
namespace {

std::error_code errno_code() {
    return {errno, std::generic_category()};
}

std::error_code write_all(int descriptor, std::string_view content) {
    while (!content.empty()) {
        const ssize_t written = ::write(descriptor, content.data(), content.size());
        if (written >= 0) {
            content.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return errno_code();
        }
    }
    return {};
}

std::error_code sync_to_disk(int descriptor) {
    // Pipes and terminals cannot be synchronised.
    const bool done = ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
    return done ? std::error_code() : errno_code();
}

} // namespace

bool is_file(const Path& path) {
    std::error_code missing;
    return std::filesystem::is_regular_file(path, missing);
}

std::error_code replace(const Path& from, const Path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0 ? std::error_code() : errno_code();
}

OpenFile::~OpenFile() {
    if (handle_ != closed) {
        // A child between fork and exec shares the lock, and would keep it for a moment.
        ::flock(static_cast<int>(handle_), LOCK_UN);
        ::close(static_cast<int>(handle_));
    }
}

std::error_code OpenFile::open(const Path& file) {
    handle_ = ::open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    return handle_ == closed ? errno_code() : std::error_code();
}

std::error_code OpenFile::lock(bool wait) const {
    while (::flock(static_cast<int>(handle_), wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
        // The file systems of some clusters have no locks.
        if (errno == ENOSYS || errno == ENOLCK || errno == ENOTSUP) {
            break;
        }
        if (errno != EINTR) {
            return errno_code();
        }
    }
    return {};
}

std::error_code OpenFile::seek_end(std::uint64_t& size) const {
    const off_t end = ::lseek(static_cast<int>(handle_), 0, SEEK_END);
    size = static_cast<std::uint64_t>(end);
    return end < 0 ? errno_code() : std::error_code();
}

std::error_code OpenFile::write(std::string_view content) const {
    return write_all(static_cast<int>(handle_), content);
}

std::error_code OpenFile::truncate(std::uint64_t size) const {
    const bool done = ::ftruncate(static_cast<int>(handle_), static_cast<off_t>(size)) == 0;
    return done ? std::error_code() : errno_code();
}

std::error_code OpenFile::sync() const {
    return sync_to_disk(static_cast<int>(handle_));
}

} // namespace cinque::native
