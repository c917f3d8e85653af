// Asks for a match's players and terms, and gets the match ready to play.
#pragma once

#include "app/gui/match/entry_list.hpp"
#include "app/gui/match/terms_form.hpp"
#include "app/gui/widgets/wrapped_text.hpp"
#include "core/arena/match_session.hpp"

#include <wx/dialog.h>

#include <optional>

namespace cinque::gui {

class NewMatchDialog : public wxDialog {
public:
    // It starts from the last match's set-up, or the first time from this board.
    NewMatchDialog(wxWindow* parent, Executor& executor, const Catalogue& catalogue, int size,
                   Rule rule);

    // Nothing if the user cancelled.
    std::optional<LoadedMatch> ask();

private:
    void try_players();
    void load(const MatchSetup& setup);
    void show_progress(const Message& text);
    void show_problem(const Message& reason);

    Catalogue catalogue_; // A copy, since the window's own may be replaced meanwhile.
    TermsForm terms_{this};
    EntryList* players_ = nullptr;
    WrappedText* status_ = nullptr;
    MatchForm form_; // As it was when Start was pressed.
    std::optional<LoadedMatch> loaded_;
    BackgroundTask task_;
};

} // namespace cinque::gui
