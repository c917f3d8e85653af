#include "core/system/terminal.hpp"

#include <windows.h>

namespace cinque {

std::optional<int> error_terminal_width() {
    CONSOLE_SCREEN_BUFFER_INFO console{};
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console)) {
        return std::nullopt;
    }
    return console.srWindow.Right - console.srWindow.Left + 1;
}

} // namespace cinque
