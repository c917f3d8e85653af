// The calling thread's last Windows error.
#pragma once

#include <windows.h>

#include <system_error>

namespace cinque::native {

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

} // namespace cinque::native
