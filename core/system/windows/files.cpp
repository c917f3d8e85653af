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
    return {};
}

std::error_code sync_to_disk(HANDLE handle) {
    const bool done = GetFileType(handle) != FILE_TYPE_DISK || FlushFileBuffers(handle);
    return done ? std::error_code() : last_error();
}

HANDLE as_handle(std::intptr_t number) {
    return reinterpret_cast<HANDLE>(number);
}

} // namespace

// std::filesystem fails on the aliases through which Store programs, such as Python, are started.
bool is_file(const Path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

// A virus scanner or the search indexer may hold either file for a moment.
std::error_code replace(const Path& from, const Path& to) {
    constexpr int most_tries = 10;
    constexpr DWORD pause_in_milliseconds = 30;
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries = 1; !MoveFileExW(from.c_str(), to.c_str(), flags); ++tries) {
        const DWORD cause = GetLastError();
        if (tries == most_tries ||
            (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)) {
            return last_error();
        }
        Sleep(pause_in_milliseconds);
    }
    return {};
}

OpenFile::~OpenFile() {
    if (handle_ != closed) {
        // Closing alone may release a lock late.
        UnlockFile(as_handle(handle_), 0, 0, 1, 0);
        CloseHandle(as_handle(handle_));
    }
}

std::error_code OpenFile::open(const Path& file) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, sharing, nullptr, OPEN_ALWAYS,
                                      FILE_ATTRIBUTE_NORMAL, nullptr);
    handle_ = reinterpret_cast<std::intptr_t>(handle);
    return handle == INVALID_HANDLE_VALUE ? last_error() : std::error_code();
}

std::error_code OpenFile::lock(bool wait) const {
    OVERLAPPED start{};
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    if (LockFileEx(as_handle(handle_), flags, 0, 1, 0, &start) ||
        GetLastError() == ERROR_NOT_SUPPORTED) {
        return {};
    }
    return GetLastError() == ERROR_LOCK_VIOLATION
               ? std::make_error_code(std::errc::operation_would_block)
               : last_error();
}

std::error_code OpenFile::seek_end(std::uint64_t& size) const {
    LARGE_INTEGER end{};
    if (!SetFilePointerEx(as_handle(handle_), LARGE_INTEGER{}, &end, FILE_END)) {
        return last_error();
    }
    size = static_cast<std::uint64_t>(end.QuadPart);
    return {};
}

std::error_code OpenFile::write(std::string_view content) const {
    return write_all(as_handle(handle_), content);
}

std::error_code OpenFile::truncate(std::uint64_t size) const {
    LARGE_INTEGER end{};
    end.QuadPart = static_cast<LONGLONG>(size);
    const HANDLE handle = as_handle(handle_);
    const bool done = SetFilePointerEx(handle, end, nullptr, FILE_BEGIN) && SetEndOfFile(handle);
    return done ? std::error_code() : last_error();
}

std::error_code OpenFile::sync() const {
    return sync_to_disk(as_handle(handle_));
}

} // namespace cinque::native
