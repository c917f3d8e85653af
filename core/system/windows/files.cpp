#include "core/system/native_files.hpp"
#include "core/system/windows/last_error.hpp"

#include <windows.h>

#include <algorithm>

namespace cinque::native {
namespace {

std::error_code write_all(HANDLE handle, std::string_view content) {
    while (!content.empty()) {
        const auto wanted = static_cast<DWORD>(std::min(content.size(), 64 * mebibyte));
        DWORD written = 0;
        if (!WriteFile(handle, content.data(), wanted, &written, nullptr)) {
            return last_error();
        }
        content.remove_prefix(written);
    }
    const bool done = GetFileType(handle) != FILE_TYPE_DISK || FlushFileBuffers(handle);
    return done ? std::error_code() : last_error();
}

} // namespace

std::error_code write_through(const Path& file, std::string_view content) {
    const HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                                      FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    const std::error_code error = write_all(handle, content);
    CloseHandle(handle);
    return error;
}

std::error_code replace(const Path& from, const Path& to) {
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    return MoveFileExW(from.c_str(), to.c_str(), flags) ? std::error_code() : last_error();
}

} // namespace cinque::native
