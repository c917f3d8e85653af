#include "app/gui/match/open_match_dialog.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/datetime.h>
#include <wx/dirdlg.h>
#include <wx/utils.h>

#include <utility>

namespace cinque::gui {

OpenMatchDialog::OpenMatchDialog(wxWindow* parent, Executor& executor)
    : wxDialog(parent, wxID_ANY, tr("Open Match"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      table_(new TableView(this, tr("Past matches"), false)), status_(new WrappedText(this, {}, 2)),
      task_(executor, [this](const Message& reason) { status_->set_text(tr(reason)); }) {
    const int gap = FromDIP(12);
    table_->SetMinSize(FromDIP(wxSize(560, 260)));
    table_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { open_selected(); });
    status_->SetName("match problem");
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(button(this, tr("Other Folder…"), [this] { open_other_folder(); }),
                 wxSizerFlags().Centre().Border(wxLEFT, gap));
    buttons->AddStretchSpacer();
    buttons->Add(ok_cancel(*this, tr("Open")), wxSizerFlags().Centre());
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { open_selected(); }, wxID_OK);
    Bind(
        wxEVT_UPDATE_UI,
        [this](wxUpdateUIEvent& event) { event.Enable(table_->GetFirstSelected() >= 0); }, wxID_OK);
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(table_, wxSizerFlags(1).Expand().Border(wxALL, gap));
    all->Add(status_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, gap));
    all->Add(buttons, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    list({});
    SetSizerAndFit(all);
    CentreOnParent();
    task_.run([](const StopSignal&) { return past_matches(); },
              [this](std::vector<PastMatch> matches) {
                  status_->set_text(matches.empty()
                                        ? tr("No match has been played in this window yet.")
                                        : wxString());
                  list(std::move(matches));
              });
}

std::optional<LoadedMatch> OpenMatchDialog::ask() {
    ShowModal();
    task_.cancel();
    return std::exchange(loaded_, std::nullopt);
}

void OpenMatchDialog::list(std::vector<PastMatch> matches) {
    matches_ = std::move(matches);
    ResultTable table{{message("Title"), message("Players"), message("Last played")}};
    for (const PastMatch& match : matches_) {
        table.rows.push_back(
            {from_wx(tr(match.title)), match.players > 0 ? std::to_string(match.players) : "",
             match.last_played > 0 ? from_wx(wxDateTime(match.last_played).Format("%Y-%m-%d %H:%M"))
                                   : ""});
    }
    table_->show(table);
    if (!matches_.empty()) {
        table_->Select(0);
        table_->Focus(0);
    }
}

void OpenMatchDialog::open_selected() {
    if (const long row = table_->GetFirstSelected(); row >= 0) {
        open(matches_[static_cast<std::size_t>(row)].folder);
    }
}

void OpenMatchDialog::open_other_folder() {
    // With no folder to start in, GTK shows recent ones, and there it takes no typed path.
    wxDirDialog dialog(this, tr("Open a Match's Folder"), wxGetHomeDir(),
                       wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST);
    if (dialog.ShowModal() == wxID_OK) {
        open(path_from_wx(dialog.GetPath()));
    }
}

void OpenMatchDialog::open(const Path& folder) {
    status_->set_text(tr("Reading the games…"));
    task_.run([folder](const StopSignal&) { return load_match_to_show(folder); },
              [this](LoadedMatch loaded) {
                  loaded_ = std::move(loaded);
                  EndModal(wxID_OK);
              });
}

} // namespace cinque::gui
