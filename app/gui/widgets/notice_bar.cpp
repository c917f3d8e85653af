#include "app/gui/widgets/notice_bar.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace cinque::gui {

NoticeBar::NoticeBar(wxWindow* parent, wxWindow* home)
    : wxPanel(parent), home_(home != nullptr ? home : parent), text_(new WrappedText(this)),
      buttons_(new wxBoxSizer(wxHORIZONTAL)) {
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        event.Skip();
        SetBackgroundColour(palette().notice);
    });
    text_->SetName("notice");
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(text_, wxSizerFlags(1).CentreVertical().Border(wxALL, FromDIP(10)));
    row->Add(buttons_, wxSizerFlags().CentreVertical());
    SetSizer(row);
    Hide();
}

void NoticeBar::post(Notice notice) {
    std::erase_if(notices_, [&notice](const Notice& earlier) {
        return earlier.text == notice.text ||
               (!notice.topic.empty() && earlier.topic == notice.topic);
    });
    if (!notice.topic.empty() && notice.page == nullptr && !notice.is_for_every_page) {
        notice.page = page_;
    }
    notices_.push_back(std::move(notice));
    show_newest();
}

void NoticeBar::withdraw(const std::string& topic) {
    if (std::erase_if(notices_, [&](const Notice& notice) { return notice.topic == topic; }) > 0) {
        show_newest();
    }
}

void NoticeBar::set_page(const wxWindow* page) {
    if (std::exchange(page_, page) != page && !notices_.empty()) {
        show_newest();
    }
}

std::vector<Notice>::iterator NoticeBar::newest_for_page() {
    const auto newest =
        std::find_if(notices_.rbegin(), notices_.rend(), [this](const Notice& notice) {
            return notice.page == nullptr || notice.page == page_;
        });
    return newest == notices_.rend() ? notices_.end() : std::prev(newest.base());
}

void NoticeBar::add_button(const NoticeAction& action) {
    // Later, because closing the notice destroys the button that was pressed.
    const auto close_and_run = [this, action] {
        CallAfter([this, action] {
            if (const auto shown = newest_for_page(); action.closes && shown != notices_.end()) {
                notices_.erase(shown);
                show_newest();
            }
            action.run();
        });
    };
    buttons_->Add(button(this, action.label, close_and_run),
                  wxSizerFlags().Border(wxTOP | wxBOTTOM | wxRIGHT, FromDIP(6)));
}

void NoticeBar::show_newest() {
    // The focus must not go with the buttons, or no key would arrive anywhere.
    if (IsDescendant(FindFocus())) {
        home_->SetFocus();
    }
    buttons_->Clear(true);
    const auto shown = newest_for_page();
    if (shown != notices_.end()) {
        SetBackgroundColour(palette().notice);
        text_->set_text(shown->text);
        if (shown->make_control) {
            buttons_->Add(shown->make_control(this),
                          wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(6)));
        }
        for (const NoticeAction& action : shown->actions) {
            add_button(action);
        }
        add_button({tr("Close"), [] {}});
    }
    Show(shown != notices_.end());
    Layout();
    GetParent()->Layout();
}

} // namespace cinque::gui
