#include "app/gui/players/log_window.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/menu_bar.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/text/error.hpp"

#include <wx/filedlg.h>
#include <wx/panel.h>
#include <wx/sizer.h>

#include <utility>

namespace cinque::gui {

LogWindow::LogWindow(wxWindow* parent, LogBuffer log)
    : wxFrame(parent, wxID_ANY, tr("Players' Log")), log_(std::move(log)) {
    give_own_menus(*this);
    auto* const panel = new wxPanel(this);
    text_ = new wxTextCtrl(panel, wxID_ANY, {}, wxDefaultPosition, FromDIP(wxSize(300, 120)),
                           wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2 | wxTE_DONTWRAP);
    text_->SetFont(wxFontInfo(GetFont().GetPointSize()).Family(wxFONTFAMILY_TELETYPE));
    set_accessible_name(*text_, tr("Log"));
    traffic_ = new wxCheckBox(panel, wxID_ANY, tr("Show the &protocol"));
    traffic_->SetValue(true);
    traffic_->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) { show_anew(); });
    paused_ = new wxCheckBox(panel, wxID_ANY, tr("&Hold still"));
    const auto clear = [this] {
        log_.clear();
        show_anew();
    };

    const wxSizerFlags spaced = wxSizerFlags().CenterVertical().Border(wxLEFT | wxRIGHT);
    auto* const row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(traffic_, spaced);
    row->Add(paused_, spaced);
    row->AddStretchSpacer();
    row->Add(button(panel, tr("C&lear"), clear), spaced);
    row->Add(button(panel, tr("&Save…"), [this] { save(); }), spaced);
    auto* const column = new wxBoxSizer(wxVERTICAL);
    column->Add(text_, wxSizerFlags(1).Expand());
    column->Add(row, wxSizerFlags().Expand().Border());
    panel->SetSizer(column);
    SetMinClientSize(column->GetMinSize());
    SetSize(size_on_screen(*this, {720, 480}));

    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
        event.Skip(!event.CanVeto());
        Hide();
    });
    Bind(wxEVT_CHAR_HOOK,
         [this](wxKeyEvent& event) { event.Skip(event.GetKeyCode() != WXK_ESCAPE || !Hide()); });
    // Looking now and then, instead of an event for each line, keeps a flood from the event queue.
    Bind(wxEVT_SHOW, [this](wxShowEvent& event) {
        event.Skip();
        if (event.IsShown()) {
            timer_.Start(150);
        } else {
            timer_.Stop();
        }
    });
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
        if (!paused_->IsChecked()) {
            append_news();
        }
    });
}

void LogWindow::append_news() {
    if (bytes_shown_ > mebibyte) {
        text_->Clear(); // The buffer brings back the most recent lines.
        bytes_shown_ = 0;
        last_shown_ = 0;
    }
    std::string news;
    for (const LogLine& line : log_.lines(last_shown_)) {
        last_shown_ = line.number;
        if (line.source == LogSource::player || traffic_->IsChecked()) {
            news += format_log_line(line) + '\n';
        }
    }
    if (!news.empty()) {
        std::erase(news, '\0');
        bytes_shown_ += news.size();
        text_->AppendText(to_wx(news));
    }
}

void LogWindow::show_anew() {
    text_->Clear();
    bytes_shown_ = 0;
    last_shown_ = 0;
    append_news();
}

void LogWindow::save() {
    wxFileDialog picker(this, tr("Save the Log"), {}, "players.log",
                        wxFileSelectorDefaultWildcardStr, wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (picker.ShowModal() != wxID_OK) {
        return;
    }
    try {
        write_file(path_from_wx(picker.GetPath()), from_wx(text_->GetValue()));
    } catch (const Error& error) {
        show_error(this, tr(error.reason()), GetTitle());
    }
}

} // namespace cinque::gui
