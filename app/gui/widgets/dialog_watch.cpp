#include "app/gui/widgets/dialog_watch.hpp"

namespace cinque::gui {

bool DialogWatch::dismiss_all() {
    is_dismissing_ = true;
    forget_gone();
    // A dialog of the system's own cannot be ended from here, and waits for the user.
    if (!dialogs_.empty() && dialogs_.back()->IsModal()) {
        dialogs_.back()->EndModal(wxID_CANCEL);
    }
    return dialogs_.empty();
}

int DialogWatch::Enter(wxDialog* dialog) {
    if (is_dismissing_) {
        return wxID_CANCEL;
    }
    forget_gone();
    dialogs_.emplace_back(dialog);
    return wxID_NONE;
}

void DialogWatch::forget_gone() {
    dialogs_.remove_if([](const wxWeakRef<wxDialog>& dialog) { return !dialog; });
}

} // namespace cinque::gui
