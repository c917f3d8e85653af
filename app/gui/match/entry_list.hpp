// The players of a new match, ticked in a list. More are added by file, by folder, or typed as on
// the command line.
#pragma once

#include "core/arena/match_form.hpp"
#include "core/tasks/background_task.hpp"

#include <wx/checklst.h>
#include <wx/panel.h>
#include <wx/textctrl.h>

#include <functional>
#include <string>
#include <vector>

namespace cinque::gui {

class EntryList : public wxPanel {
public:
    // The catalogue must outlive it. `say` shows the user a sentence.
    EntryList(wxWindow* parent, Executor& executor, const Catalogue& catalogue,
              const std::vector<FormEntry>& entries, std::function<void(const Message&)> say);

    [[nodiscard]] bool is_searching() const { return search_.is_running(); }
    // Adds what has been typed first, so that it is not lost.
    std::vector<FormEntry> entries();

private:
    wxSizer* lay_out_buttons();
    void insert(const FormEntry& entry, unsigned row);
    void add_typed();
    void add_or_tick(const std::string& spec);
    void add_folder();
    FormEntry take_out(unsigned row);
    void move_selected_up();
    void remove_selected();
    void tick_all_or_none();

    const Catalogue& catalogue_;
    std::function<void(const Message&)> say_;
    std::vector<std::string> specs_; // One for each row.
    wxCheckListBox* list_;
    wxTextCtrl* typed_ = nullptr;
    BackgroundTask search_;
};

} // namespace cinque::gui
