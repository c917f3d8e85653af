#include "core/system/terminal.hpp"

#include <windows.h>

#include <cstdio>

namespace cinque {
namespace {

// The code page belongs to the console, which outlives the program.
class Utf8Console {
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console() { SetConsoleOutputCP(original_); }

private:
    UINT original_ = GetConsoleOutputCP();
};

} // namespace

void prepare_terminal() {
    // The window starts without streams, so its --help and its errors would be lost.
    const bool has_output = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool has_errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (!has_errors && AttachConsole(ATTACH_PARENT_PROCESS)) {
        std::freopen("CONOUT$", "w", stderr);
        if (!has_output) {
            std::freopen("CONOUT$", "w", stdout);
        }
    }
    static const Utf8Console console;
}

std::optional<int> error_terminal_width() {
    CONSOLE_SCREEN_BUFFER_INFO console{};
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console)) {
        return std::nullopt;
    }
    return console.srWindow.Right - console.srWindow.Left + 1;
}

} // namespace cinque
