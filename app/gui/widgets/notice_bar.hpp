// A bar for messages that need no answer. Unlike wxInfoBar, it wraps long text and lets no message
// push out another.
#pragma once

#include "app/gui/widgets/wrapped_text.hpp"

#include <wx/panel.h>

#include <functional>
#include <string>
#include <vector>

namespace cinque::gui {

struct NoticeAction {
    wxString label;
    std::function<void()> run;
    bool closes = true; // Whether the notice closes first.
};

struct Notice {
    wxString text;
    std::vector<NoticeAction> actions{};
    std::string topic{}; // A notice replaces an earlier one on its topic.
    // It shows only beside this page. Without one, a notice with a topic takes the current page.
    const wxWindow* page = nullptr;
    bool is_for_every_page = false;
    std::function<wxWindow*(wxWindow* parent)> make_control{}; // Goes before the buttons.
};

class NoticeBar : public wxPanel {
public:
    // When a notice closes, the focus goes to `home`, or else to the parent.
    explicit NoticeBar(wxWindow* parent, wxWindow* home = nullptr);

    // The newest notice shows; closing it brings back the one before.
    void post(Notice notice);
    void withdraw(const std::string& topic);
    // What the window now shows below the bar.
    void set_page(const wxWindow* page);

private:
    [[nodiscard]] std::vector<Notice>::iterator newest_for_page();
    void add_button(const NoticeAction& action);
    void show_newest();

    wxWindow* home_;
    const wxWindow* page_ = nullptr;
    std::vector<Notice> notices_;
    WrappedText* text_;
    wxSizer* buttons_;
};

} // namespace cinque::gui
