// Lists the past matches by title, and reads the chosen one or any other match's folder.
#pragma once

#include "app/gui/match/table_view.hpp"
#include "app/gui/widgets/wrapped_text.hpp"
#include "core/arena/folder/past_matches.hpp"
#include "core/arena/match_session.hpp"

#include <wx/dialog.h>

#include <optional>
#include <vector>

namespace cinque::gui {

class OpenMatchDialog : public wxDialog {
public:
    OpenMatchDialog(wxWindow* parent, Executor& executor);

    // Nothing if the user cancelled.
    std::optional<LoadedMatch> ask();

private:
    void list(std::vector<PastMatch> matches);
    void open_selected();
    void open_other_folder();
    void open(const Path& folder);

    std::vector<PastMatch> matches_;
    TableView* table_;
    WrappedText* status_;
    std::optional<LoadedMatch> loaded_;
    BackgroundTask task_;
};

} // namespace cinque::gui
