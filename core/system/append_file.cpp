#include "core/system/append_file.hpp"

#include "core/text/error.hpp"

#include <utility>

namespace cinque {

AppendFile::AppendFile(Path file) : path_(std::move(file)) {
    check(file_.open(path_));
}

std::uint64_t AppendFile::size() const {
    std::uint64_t bytes = 0;
    check(file_.seek_end(bytes));
    return bytes;
}

void AppendFile::append(std::string_view content) {
    const std::uint64_t before = size();
    if (const std::error_code error = file_.write(content)) {
        // The first error names the cause, whatever becomes of this.
        static_cast<void>(file_.truncate(before));
        check(error);
    }
}

void AppendFile::sync() {
    check(file_.sync());
}

void AppendFile::check(std::error_code error) const {
    if (error) {
        throw Error(message("Cannot save {0}: {1}.", to_utf8(path_), error.message()));
    }
}

} // namespace cinque
