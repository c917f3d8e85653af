#include "app/gui/widgets/notice_bar.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/sizer.h>

#include <utility>

namespace cinque::gui {

NoticeBar::NoticeBar(wxWindow* parent)
    : wxPanel(parent), text_(new WrappedText(this)), buttons_(new wxBoxSizer(wxHORIZONTAL)) {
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
    notices_.push_back(std::move(notice));
    show_newest();
}

void NoticeBar::withdraw(const std::string& topic) {
    if (std::erase_if(notices_, [&](const Notice& notice) { return notice.topic == topic; }) > 0) {
        show_newest();
    }
}

void NoticeBar::add_button(const NoticeAction& action) {
    // Later, because closing the notice destroys the button that was pressed.
    const auto close_and_run = [this, action] {
        CallAfter([this, action] {
            if (action.closes && !notices_.empty()) {
                notices_.pop_back();
                show_newest();
            }
            action.run();
        });
    };
    buttons_->Add(button(this, action.label, close_and_run),
                  wxSizerFlags().Border(wxTOP | wxBOTTOM | wxRIGHT, FromDIP(6)));
}

void NoticeBar::show_newest() {
    buttons_->Clear(true);
    if (!notices_.empty()) {
        SetBackgroundColour(palette().notice);
        text_->set_text(notices_.back().text);
        for (const NoticeAction& action : notices_.back().actions) {
            add_button(action);
        }
        add_button({tr("Close"), [] {}});
    }
    Show(!notices_.empty());
    Layout();
    GetParent()->Layout();
}

} // namespace cinque::gui
