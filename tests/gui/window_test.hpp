// The real main window in this process. Tests act on it with real mouse and key events, and look
// at its controls from the window's own thread.
#pragma once

#include "app/gui/main_window.hpp"
#include "app/gui/shell/stage.hpp"
#include "tests/gui/display.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cinque::test {

// Runs `action` on the window's thread, also while a dialog is open, and waits for it.
void on_window_thread(const std::function<void()>& action);

template <class Read>
auto read_window(const Read& read) {
    std::optional<decltype(read())> value;
    on_window_thread([&] { value = read(); });
    return *value;
}

// On the window's thread: the visible control with this label or accessible name, in the newest
// window that has one. Null if there is none.
wxWindow* find_control(const std::string& name);

// On the window's thread: what can be chosen from that list or menu button.
std::vector<std::string> offered_by(const std::string& name);

class WindowTest : public testing::Test {
protected:
    // With no stored files but the settings that the test gives, and no pause before a reply.
    void open_window(const gui::Launch& launch = {}, Settings settings = {});
    // With all that the last window stored.
    void reopen_window(const gui::Launch& launch = {});
    void TearDown() override;

    // `condition` runs on the window's thread.
    static void wait_until(const std::string& what, const std::function<bool()>& condition);
    // Until the control's text has `part` in it.
    static void wait_for_text(const std::string& name, const std::string& part);
    void wait_for_moves(const std::string& moves) const;

    // These two wait for the control to be there and enabled. choose() can overtake earlier input,
    // so wait for that input's effect first.
    static void click(const std::string& name);
    static void choose(const std::string& name, const std::string& item);
    void click(Point point) const;
    void wheel(int notches) const;
    void answer_question(const std::string& keys) const;
    // In the file chooser of this title.
    static void give_file(const std::string& title, const Path& file);

    [[nodiscard]] Game shown_game() const;
    [[nodiscard]] gui::Scene scene() const;
    [[nodiscard]] Score score() const;

    gui::MainWindow* window = nullptr;
    TemporaryFolder folder;

private:
    void close_window();
};

} // namespace cinque::test
