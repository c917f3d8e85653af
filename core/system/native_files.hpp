// The work on files that each system does in its own way.
#pragma once

#include "core/system/files.hpp"

#include <cstdint>
#include <string_view>
#include <system_error>
#include <utility>

namespace cinque::native {

// Renames `from` to `to`, which may exist, in one step.
std::error_code replace(const Path& from, const Path& to);

// Not a folder, and not missing.
bool is_file(const Path& path);

// A file that is open for writing. Child processes do not inherit it.
class OpenFile {
public:
    OpenFile() = default;
    OpenFile(OpenFile&& other) noexcept : handle_(std::exchange(other.handle_, closed)) {}
    OpenFile& operator=(OpenFile&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~OpenFile();

    // Creates the file if need be, and keeps what it holds.
    [[nodiscard]] std::error_code open(const Path& file);
    // Lasts until the file is closed. Gives operation_would_block if it would have to wait.
    [[nodiscard]] std::error_code lock(bool wait) const;
    [[nodiscard]] std::error_code seek_end(std::uint64_t& size) const;
    [[nodiscard]] std::error_code write(std::string_view content) const;
    [[nodiscard]] std::error_code truncate(std::uint64_t size) const;
    [[nodiscard]] std::error_code sync() const;

private:
    static constexpr std::intptr_t closed = -1;

    std::intptr_t handle_ = closed;
};

} // namespace cinque::native
