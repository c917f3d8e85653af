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
};

class NoticeBar : public wxPanel {
public:
    explicit NoticeBar(wxWindow* parent);

    // The newest notice shows; closing it brings back the one before.
    void post(Notice notice);
    void withdraw(const std::string& topic);

private:
    void add_button(const NoticeAction& action);
    void show_newest();

    std::vector<Notice> notices_;
    WrappedText* text_;
    wxSizer* buttons_;
};

} // namespace cinque::gui
