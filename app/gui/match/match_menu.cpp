#include "app/gui/match/match_menu.hpp"

#include "app/gui/match/match_window.hpp"
#include "app/gui/match/new_match_dialog.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"

#include <wx/datetime.h>
#include <wx/dirdlg.h>
#include <wx/msgdlg.h>

namespace cinque::gui {
namespace {

Path matches_folder() {
    return user_data_folder() / "matches";
}

Path unused_match_folder() {
    const std::string now = from_wx(wxDateTime::Now().Format("%Y-%m-%d-%H%M%S"));
    Path folder = matches_folder() / now;
    std::error_code unreadable;
    for (int copy = 2; std::filesystem::exists(folder, unreadable); ++copy) {
        folder = matches_folder() / (now + '-' + std::to_string(copy));
    }
    return folder;
}

void show_match(const MatchHost& host, std::unique_ptr<MatchSession> session) {
    (new MatchWindow(host, std::move(session)))->Show();
}

} // namespace

void new_match(const MatchHost& host, const Catalogue& catalogue, int size, Rule rule) {
    std::unique_ptr<MatchSession> session;
    NewMatchDialog dialog(host.parent, catalogue, size, rule, [&](MatchSetup setup) {
        setup.folder = unused_match_folder();
        session = std::make_unique<MatchSession>(std::move(setup));
    });
    if (dialog.ShowModal() == wxID_OK) {
        show_match(host, std::move(session));
    }
}

void open_match(const MatchHost& host, const Catalogue& catalogue) {
    wxDirDialog dialog(host.parent, tr("Open a Match's Folder"), path_to_wx(matches_folder()),
                       wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST);
    if (dialog.ShowModal() != wxID_OK) {
        return;
    }
    try {
        const Path folder = path_from_wx(dialog.GetPath());
        show_match(host, std::make_unique<MatchSession>(folder, catalogue.impatient()));
    } catch (const Error& error) {
        wxMessageBox(tr(error.reason()), tr("Open Match"), wxOK | wxICON_WARNING, host.parent);
    }
}

} // namespace cinque::gui
