#include "core/system/native_files.hpp"

#include <fcntl.h>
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
    // Pipes and terminals cannot be synchronised.
    const bool done = ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
    return done ? std::error_code() : errno_code();
}

} // namespace

std::error_code write_through(const Path& file, std::string_view content) {
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return errno_code();
    }
    const std::error_code error = write_all(descriptor, content);
    return ::close(descriptor) == 0 || error ? error : errno_code();
}

std::error_code replace(const Path& from, const Path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0 ? std::error_code() : errno_code();
}

} // namespace cinque::native
