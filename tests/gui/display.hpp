// An X display of the tests' own, with a window manager, and real input to it through xdotool.
#pragma once

#include "core/system/process/child_process.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cinque::test {

// Keeps the user's own settings, language and services from the programs that a test starts.
void isolate_from_desktop();

// Waits for the line with which a server says that it is ready.
std::string first_line(ChildProcess& child, const std::string& name);

// Sets DISPLAY, so make it before any thread starts. `flags` are for Xvfb.
class VirtualDisplay {
public:
    explicit VirtualDisplay(const std::string& size = "1280x900",
                            const std::vector<std::string>& flags = {});

private:
    ChildProcess server_;
    std::optional<ChildProcess> window_manager_;
};

// Returns what it prints.
std::string xdotool(std::vector<std::string> arguments);

// press("ctrl+z"), or several keys with spaces between them.
void press(const std::string& keys);
void type(const std::string& text);
void click_at(int x, int y, int button = 1);

// Throws if `condition` has not come true after a long while.
void wait_for(const std::string& what, const std::function<bool()>& condition);
// Until the window that has the keyboard has this title.
void wait_for_window(const std::string& title);

// Saves NAME.png in the folder that CINQUE_SCREENSHOTS names, if it is set. Needs ImageMagick.
void screenshot(const std::string& name);

} // namespace cinque::test
