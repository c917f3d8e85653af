#include "tests/gui/window_test.hpp"

#include "app/gui/thinking/thought_figures.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/gtk.hpp"
#include "app/gui/widgets/language.hpp"
#include "app/gui/widgets/menu_button.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"
#include "core/system/environment.hpp"
#include "core/system/folders.hpp"
#include "tests/support/manual_executor.hpp"

#include <wx/app.h>
#include <wx/choice.h>

#include <algorithm>
#include <future>
#include <thread>

namespace cinque::test {
namespace {

// The GtkEntry that has the focus in the active GTK window of this title, or null.
void* focused_entry_of(const std::string& title) {
    using gui::call_gtk;
    void* const windows = call_gtk<void*>("gtk_window_list_toplevels");
    void* focus = nullptr;
    for (unsigned at = 0; at < call_gtk<unsigned>("g_list_length", windows); ++at) {
        void* const window = call_gtk<void*>("g_list_nth_data", windows, at);
        const char* const name = call_gtk<const char*>("gtk_window_get_title", window);
        if (name != nullptr && name == title &&
            call_gtk<int>("gtk_widget_get_visible", window) != 0 &&
            call_gtk<int>("gtk_window_is_active", window) != 0) {
            focus = call_gtk<void*>("gtk_window_get_focus", window);
        }
    }
    call_gtk("g_list_free", windows);
    const auto entry_type = call_gtk<std::size_t>("gtk_entry_get_type");
    return call_gtk<int>("g_type_check_instance_is_a", focus, entry_type) != 0 ? focus : nullptr;
}

class TestApp final : public wxApp {
public:
    explicit TestApp(std::promise<void>& running) : running_(running) {}

    bool OnInit() override {
        SetExitOnFrameDelete(false);
        gui::allow_short_lists();
        CallAfter([this] { running_.set_value(); });
        return true;
    }

    void OnAssertFailure(const wxChar* file, int line, const wxChar* /*function*/,
                         const wxChar* condition, const wxChar* text) override {
        ADD_FAILURE() << wxString(file) << ':' << line << ": " << wxString(condition) << ' '
                      << wxString(text);
    }

private:
    std::promise<void>& running_;
};

// wxWidgets gets a thread of its own, so that a test can go on while a dialog is modal.
class WindowThread final : public testing::Environment {
public:
    void SetUp() override {
        display_.emplace(environment_variable("GDK_SCALE") == "2" ? "2560x1800" : "1280x900");
        std::promise<void> running;
        thread_ = std::thread([&running] {
            wxApp::SetInstance(new TestApp(running));
            int count = 0;
            wxEntry(count, static_cast<char**>(nullptr));
        });
        running.get_future().wait();
    }

    void TearDown() override {
        wxTheApp->CallAfter([] { wxTheApp->ExitMainLoop(); });
        thread_.join();
        display_.reset();
    }

private:
    std::optional<VirtualDisplay> display_;
    std::thread thread_;
};

const auto* const window_thread = testing::AddGlobalTestEnvironment(new WindowThread);

wxWindow* find_within(wxWindow& parent, const wxString& name) {
    if (!parent.IsShown()) {
        return nullptr;
    }
    const bool is_button = dynamic_cast<wxAnyButton*>(&parent) != nullptr;
    if (parent.GetName() == name || (is_button && wxStripMenuCodes(parent.GetLabel()) == name)) {
        return &parent;
    }
    for (wxWindow* child : parent.GetChildren()) {
        if (wxWindow* found = child->IsTopLevel() ? nullptr : find_within(*child, name)) {
            return found;
        }
    }
    return nullptr;
}

std::string text_of(const wxWindow& control) {
    if (const auto* wrapped = dynamic_cast<const gui::WrappedText*>(&control)) {
        return gui::from_wx(wrapped->text());
    }
    if (dynamic_cast<const gui::ThoughtFigures*>(&control) != nullptr) {
        std::string figures;
        for (const wxWindow* label : control.GetChildren()) {
            figures += gui::from_wx(label->GetLabel()) + ' ';
        }
        return figures;
    }
    if (const auto* flat = dynamic_cast<const gui::FlatButton*>(&control)) {
        return gui::from_wx(flat->text());
    }
    if (const auto* list = dynamic_cast<const wxItemContainer*>(&control)) {
        return gui::from_wx(list->GetStringSelection());
    }
    const auto* box = dynamic_cast<const wxTextCtrl*>(&control);
    return gui::from_wx(box != nullptr ? box->GetValue() : control.GetLabel());
}

// Waits for a place that has stopped moving: a layout or a new window may be under way.
void click_where(const std::function<std::optional<wxPoint>()>& place, const std::string& what,
                 int button = 1) {
    std::optional<wxPoint> before;
    int calm_polls = 0;
    wait_for(what, [&] {
        const std::optional<wxPoint> now = read_window(place);
        calm_polls = now && now == std::exchange(before, now) ? calm_polls + 1 : 0;
        return calm_polls == 4;
    });
    click_at(before->x, before->y, button);
}

} // namespace

void on_window_thread(const std::function<void()>& action) {
    const auto task = std::make_shared<std::packaged_task<void()>>(action);
    wxTheApp->CallAfter([task] { (*task)(); });
    task->get_future().get();
}

wxWindow* find_control(const std::string& name) {
    wxWindow* found = nullptr;
    for (wxWindow* top : wxTopLevelWindows) {
        if (wxWindow* control = find_within(*top, gui::to_wx(name))) {
            found = control;
        }
    }
    return found;
}

std::vector<std::string> offered_by(const std::string& name) {
    std::vector<std::string> items;
    wxWindow* const control = find_control(name);
    if (const auto* const list = dynamic_cast<wxChoice*>(control)) {
        for (const wxString& item : list->GetStrings()) {
            items.push_back(gui::from_wx(item));
        }
    } else if (const auto* const menu = dynamic_cast<gui::MenuButton*>(control)) {
        for (const gui::MenuEntry& entry : menu->entries()) {
            if (entry.run || !entry.submenu.empty()) {
                items.push_back(gui::from_wx(entry.label));
            }
        }
    }
    return items;
}

void WindowTest::open_window(const gui::Launch& launch, Settings settings) {
    std::filesystem::remove_all(user_data_folder());
    settings.setup.reply_pause_ms = 0;
    ManualExecutor executor;
    SaveQueue saves(executor);
    SettingsFile(settings_path(user_config_folder()), saves, {}).change([&](Settings& all) {
        all = settings;
    });
    saves.flush();
    reopen_window(launch);
}

void WindowTest::reopen_window(const gui::Launch& launch) {
    close_window();
    on_window_thread([&] {
        gui::use_language(SettingsFile::peek_language(settings_path(user_config_folder())));
        window = new gui::MainWindow(launch);
        window->Show();
    });
    wait_until("the window to open", [this] { return window->IsActive(); });
}

void WindowTest::TearDown() {
    close_window();
}

void WindowTest::close_window() {
    if (window != nullptr) {
        on_window_thread([this] { std::exchange(window, nullptr)->Close(); });
        wait_until("the window to close", [] { return wxTopLevelWindows.empty(); });
    }
}

void WindowTest::wait_until(const std::string& what, const std::function<bool()>& condition) {
    wait_for(what, [&] { return read_window(condition); });
}

void WindowTest::wait_for_text(const std::string& name, const std::string& part) {
    wait_until(name + " to say " + part, [&] {
        const wxWindow* const control = find_control(name);
        return control != nullptr && text_of(*control).find(part) != std::string::npos;
    });
}

void WindowTest::wait_for_moves(const std::string& moves) const {
    wait_for("the moves " + moves, [&] {
        return format_points(shown_game().played()) == format_points(parse_points(moves));
    });
}

void WindowTest::click(const std::string& name) {
    const auto place = [&name]() -> std::optional<wxPoint> {
        const wxWindow* const control = find_control(name);
        if (control == nullptr || !control->IsEnabled()) {
            return std::nullopt;
        }
        return control->GetScreenPosition() + control->GetSize() / 2;
    };
    click_where(place, name);
}

void WindowTest::choose(const std::string& name, const std::string& item) {
    std::ptrdiff_t index = 0;
    wait_until(name + " to offer " + item, [&] {
        const std::vector<std::string> items = offered_by(name);
        index = std::ranges::find(items, item) - items.begin();
        if (index < std::ssize(items)) {
            find_control(name)->SetFocus();
        }
        return index < std::ssize(items);
    });
    const auto is_open = [&name] {
        const auto* const menu = dynamic_cast<gui::MenuButton*>(find_control(name));
        return menu == nullptr || menu->is_open();
    };
    press("space");
    wait_until(name + " to open", is_open);
    std::string keys = "Home";
    for (int step = 0; step < index; ++step) {
        keys += " Down";
    }
    press(keys + " Return");
}

void WindowTest::click(Point point) const {
    const gui::BoardView& board = window->stage().board();
    click_where([&] { return std::optional(board.on_screen(point)); }, "the board");
}

void WindowTest::answer_question(const std::string& keys) const {
    wait_until("the question", [this] { return !window->IsActive(); });
    wait_for_window("Cinque");
    press(keys);
    wait_until("the answer", [this] { return window->IsActive(); });
}

void WindowTest::wheel(int notches) const {
    constexpr int wheel_up = 4;
    constexpr int wheel_down = 5;
    const gui::BoardView& board = window->stage().board();
    for (int notch = 0; notch < std::abs(notches); ++notch) {
        click_where([&] { return std::optional(board.on_screen({})); }, "the board",
                    notches < 0 ? wheel_up : wheel_down);
    }
}

void WindowTest::give_file(const std::string& title, const Path& file) {
    wait_for_window(title);
    press("ctrl+l");
    // All at once: typed keys race with the chooser's completion of the names in the folder.
    wait_until("a box for the name in " + title, [&] {
        void* const entry = focused_entry_of(title);
        if (entry != nullptr) {
            gui::call_gtk("gtk_entry_set_text", entry, to_utf8(file).c_str());
        }
        return entry != nullptr;
    });
    // The chooser ignores Enter while it is still reading the folder, so it may need several. Real
    // keys will not do: one too many would press the button that opened it.
    wait_for(title + " to close", [&] {
        if (xdotool({"getwindowfocus", "getwindowname"}) != title) {
            return true;
        }
        wxTheApp->CallAfter([title] {
            if (void* const entry = focused_entry_of(title)) {
                gui::call_gtk<int>("gtk_widget_activate", entry);
            }
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return false;
    });
}

Game WindowTest::shown_game() const {
    return read_window([this] { return window->stage().activity().game(); });
}

gui::Scene WindowTest::scene() const {
    return read_window([this] { return window->stage().board().scene(); });
}

Score WindowTest::score() const {
    return read_window([this] { return window->session().score(); });
}

} // namespace cinque::test
