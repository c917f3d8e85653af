// Knows which modal dialogs are up. They live on the stack, so a window that went before them would
// free what it does not own.
#pragma once

#include <wx/dialog.h>
#include <wx/modalhook.h>
#include <wx/weakref.h>

#include <list>

namespace cinque::gui {

class DialogWatch final : public wxModalDialogHook {
public:
    DialogWatch() { Register(); }

    // Cancels the dialogs that are up and all later ones. Returns whether they are gone yet.
    bool dismiss_all();

protected:
    int Enter(wxDialog* dialog) override;
    void Exit(wxDialog* /*dialog*/) override {}

private:
    void forget_gone();

    std::list<wxWeakRef<wxDialog>> dialogs_;
    bool is_dismissing_ = false;
};

} // namespace cinque::gui
