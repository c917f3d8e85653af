// The real program on desktops that the other tests do not have: other keyboard layouts, and
// Wayland.
#include "core/system/environment.hpp"
#include "core/text/strings.hpp"
#include "tests/gui/display.hpp"
#include "tests/support/run_to_end.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <algorithm>

namespace cinque::test {
namespace {

using namespace std::chrono_literals;

std::string output_of(const Command& command) {
    return run_to_end(command, "", 25s).output;
}

// A game for two people, in a user's folder of its own.
class RunningProgram {
public:
    explicit RunningProgram(std::vector<std::string> arguments = {}) {
        set_environment_variable("CINQUE_USER_DIR", to_utf8(user_folder_.path()));
        arguments.insert(arguments.end(), {"--black", "human", "--white", "human"});
        process_.emplace(Command{sibling_program("cinque"), std::move(arguments)});
    }

    void wait_for_saved(const std::string& sgf) const {
        wait_for("the moves " + sgf, [&] {
            std::error_code missing;
            for (const auto& file :
                 std::filesystem::directory_iterator(user_folder_ / "autosave", missing)) {
                if (file.path().extension() == ".sgf" &&
                    read_file(file.path(), mebibyte).find(sgf) != std::string::npos) {
                    return true;
                }
            }
            return false;
        });
    }

    FinishedRun wait_for_end() { return read_to_end(*process_, 25s); }

private:
    TemporaryFolder user_folder_;
    std::optional<ChildProcess> process_;
};

// Sway without a screen. Sets WAYLAND_DISPLAY.
class WaylandDisplay {
public:
    WaylandDisplay() {
        isolate_from_desktop();
        write_file(folder_ / "config", "xwayland disable\nexec echo $WAYLAND_DISPLAY\n");
        set_environment_variable("XDG_RUNTIME_DIR", to_utf8(folder_.path()));
        set_environment_variable("WLR_BACKENDS", "headless");
        set_environment_variable("WLR_RENDERER", "pixman");
        Command sway{"sway", {"--config", to_utf8(folder_ / "config")}};
        if (::geteuid() == 0) { // Sway must not run as root.
            constexpr uid_t nobody = 65534;
            EXPECT_EQ(::chown(folder_.path().c_str(), nobody, nobody), 0);
            EXPECT_EQ(::chown((folder_ / "config").c_str(), nobody, nobody), 0);
            sway.arguments.insert(sway.arguments.begin(),
                                  {"--reuid=65534", "--regid=65534", "--clear-groups", "sway"});
            sway.program = "setpriv";
        }
        compositor_.emplace(sway);
        set_environment_variable("WAYLAND_DISPLAY", first_line(*compositor_, "sway"));
        set_environment_variable("GDK_BACKEND", "wayland");
        // No window has the focus, and so the clipboard, unless a keyboard stays plugged in.
        keyboard_.emplace(Command{"wtype", {"-s", "600000"}});
    }

    // The newest one has the focus.
    void wait_for_windows(int count) const {
        std::string socket;
        for (const auto& file : std::filesystem::directory_iterator(folder_.path())) {
            socket = file.path().extension() == ".sock" ? to_utf8(file.path()) : socket;
        }
        wait_for("the window", [&] {
            const std::string tree = output_of({"swaymsg", {"-s", socket, "-t", "get_tree"}});
            const std::vector<std::string_view> words = split(tree, '"');
            return std::ranges::count(words, "app_id") == count;
        });
    }

    // wtype makes a layout of only the keys that it is given, and GTK finds no shortcut on a
    // layout's last key, so an unused key follows.
    static void press_with_control(const std::string& key) {
        output_of(
            {"wtype", {"-s", "200", "-M", "ctrl", key, "-m", "ctrl", "-s", "200", "-k", "F20"}});
    }

private:
    TemporaryFolder folder_;
    std::optional<ChildProcess> compositor_;
    std::optional<ChildProcess> keyboard_;
};

TEST(Desktop, ANormalRunPrintsNothingEvenWithTheFindersArgument) {
    const VirtualDisplay display;
    RunningProgram program({"-psn_0_1234"});
    wait_for_window("Cinque");
    press("h 8 Return");
    program.wait_for_saved(";B[hh]");
    press("ctrl+q");
    const FinishedRun run = program.wait_for_end();
    EXPECT_EQ(run.status.value().code, 0);
    EXPECT_EQ(run.output + run.errors, "");
}

TEST(Desktop, MovesAreTypedWithLayoutsThatHaveNoLatinLetters) {
    const VirtualDisplay display;
    const RunningProgram program;
    wait_for_window("Cinque");
    // By XKB's key codes: 43 is the key H, 31 is I, 44 is J, and 17 is 8.
    output_of({"setxkbmap", {"ru"}});
    press("43 17 Return");
    program.wait_for_saved(";B[hh]");
    output_of({"setxkbmap", {"gr,us"}});
    press("31 17 Return");
    program.wait_for_saved(";W[ih]");
    // The second letter goes into the box, which the first has focused.
    press("43 BackSpace 44 17 Return");
    program.wait_for_saved(";B[jh]");
}

TEST(Desktop, APositionIsPastedAndCopiedUnderWayland) {
    const WaylandDisplay display;
    const RunningProgram program;
    display.wait_for_windows(1);
    const ChildProcess other_program({"wl-copy", {"--foreground", "1. H8, 2. I9, 3. J10"}});
    wait_for("the other program's text", [] {
        return output_of({"wl-paste", {}}).starts_with("1. H8");
    });
    WaylandDisplay::press_with_control("v");
    program.wait_for_saved(";B[hh];W[ig];B[jf]");
    WaylandDisplay::press_with_control("c");
    wait_for("the copied position", [] {
        return output_of({"wl-paste", {"--type", "text/plain;charset=utf-8"}}) == "h8i9j10\n";
    });

    // Unlike wl-copy, a Wayland program offers its text under that one name.
    const RunningProgram second;
    display.wait_for_windows(2);
    WaylandDisplay::press_with_control("v");
    second.wait_for_saved(";B[hh];W[ig];B[jf]");
}

} // namespace
} // namespace cinque::test
