#include "tests/gui/display.hpp"

#include "core/system/environment.hpp"
#include "core/text/strings.hpp"
#include "tests/support/run_to_end.hpp"

#include <stdexcept>
#include <thread>
#include <utility>

namespace cinque::test {
namespace {

constexpr std::chrono::seconds patience{25};
constexpr std::chrono::milliseconds poll_interval{10};

Command server_command(const std::string& size, const std::vector<std::string>& flags) {
    Command command{"Xvfb", flags};
    command.arguments.insert(
        command.arguments.end(),
        {"-displayfd", "1", "-screen", "0", size + "x24", "-nolisten", "tcp", "-noreset"});
    return command;
}

} // namespace

std::string first_line(ChildProcess& child, const std::string& name) {
    std::string output;
    wait_for(name + " to start", [&] {
        output += child.read(poll_interval).output;
        return output.find('\n') != std::string::npos;
    });
    return std::string(trim(output));
}

void isolate_from_desktop() {
    set_environment_variable("GDK_GL", "disable");
    set_environment_variable("GSETTINGS_BACKEND", "memory");
    set_environment_variable("GTK_USE_PORTAL", "0");
    set_environment_variable("NO_AT_BRIDGE", "1");
    set_environment_variable("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    set_environment_variable("CANBERRA_DRIVER", "null");
    set_environment_variable("LANGUAGE", "en");
    set_environment_variable("LC_ALL", "C.UTF-8");
    set_environment_variable("XDG_DATA_HOME", environment_variable("CINQUE_USER_DIR").value_or(""));
    set_environment_variable("XDG_CACHE_HOME",
                             environment_variable("CINQUE_USER_DIR").value_or(""));
}

VirtualDisplay::VirtualDisplay(const std::string& size, const std::vector<std::string>& flags)
    : server_(server_command(size, flags)) {
    set_environment_variable("DISPLAY", ":" + first_line(server_, "Xvfb"));
    set_environment_variable("GDK_BACKEND", "x11");
    isolate_from_desktop();
    window_manager_.emplace(Command{"openbox", {"--sm-disable", "--startup", "echo ready"}});
    first_line(*window_manager_, "openbox");
}

std::string xdotool(std::vector<std::string> arguments) {
    return std::string(trim(run_to_end({"xdotool", std::move(arguments)}, "", patience).output));
}

void press(const std::string& keys) {
    std::vector<std::string> arguments{"key"};
    for (const std::string_view key : split(keys, ' ')) {
        arguments.emplace_back(key);
    }
    xdotool(std::move(arguments));
}

void type(const std::string& text) {
    xdotool({"type", "--", text});
}

void click_at(int x, int y, int button) {
    xdotool({"mousemove", std::to_string(x), std::to_string(y), "sleep", "0.02", "mousedown",
             std::to_string(button), "mouseup", std::to_string(button)});
}

void wait_for(const std::string& what, const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            screenshot("failure");
            throw std::runtime_error("waited in vain for " + what);
        }
        std::this_thread::sleep_for(poll_interval);
    }
}

void wait_for_window(const std::string& title) {
    wait_for("the window " + title, [&] {
        return xdotool({"getwindowfocus", "getwindowname"}) == title;
    });
}

void screenshot(const std::string& name) {
    if (const auto folder = environment_variable("CINQUE_SCREENSHOTS")) {
        std::this_thread::sleep_for(std::chrono::milliseconds(500)); // For animations to end.
        run_to_end({"import", {"-window", "root", *folder + "/" + name + ".png"}}, "", patience);
    }
}

} // namespace cinque::test
