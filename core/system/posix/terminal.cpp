#include "core/system/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

namespace cinque {

void prepare_terminal() {}

std::optional<int> error_terminal_width() {
    if (::isatty(STDERR_FILENO) == 0) {
        return std::nullopt;
    }
    constexpr int usual_width = 80;
    winsize size{};
    const bool known = ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : usual_width;
}

} // namespace cinque
