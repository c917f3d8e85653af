#include "app/gui/match/entry_list.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/entries.hpp"
#include "core/text/strings.hpp"

#include <wx/dirdlg.h>
#include <wx/sizer.h>
#include <wx/utils.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

// A file by the end of its path, which is what tells a class's entries apart.
wxString entry_label(const std::string& spec, const Catalogue& catalogue) {
    if (const PlayerChoice* listed = catalogue.find(spec)) {
        return to_wx(listed->info.name);
    }
    const Path file = to_path(spec);
    if (!file.is_absolute()) {
        return to_wx(spec);
    }
    const Path folder = file.parent_path();
    return path_to_wx(folder.parent_path().filename() / folder.filename() / file.filename());
}

} // namespace

EntryList::EntryList(wxWindow* parent, Executor& executor, const Catalogue& catalogue,
                     const std::vector<FormEntry>& entries, std::function<void(const Message&)> say)
    : wxPanel(parent), catalogue_(catalogue), say_(std::move(say)),
      list_(new wxCheckListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(240, 170)), 0,
                               nullptr, wxLB_HSCROLL)),
      search_(executor, say_) {
    set_accessible_name(*list_, tr("Players"));
    for (const FormEntry& entry : entries) {
        insert(entry, list_->GetCount());
    }
    const int gap = FromDIP(6);
    auto* grid = new wxFlexGridSizer(2, gap, gap);
    grid->AddGrowableCol(0);
    grid->AddGrowableRow(0);
    grid->Add(list_, wxSizerFlags().Expand());
    grid->Add(lay_out_buttons(), wxSizerFlags().Expand());
    typed_ =
        new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER);
    typed_->SetHint("hard,name=New");
    typed_->SetToolTip(tr("Options follow commas: {0}", "hard,name=New"));
    set_accessible_name(*typed_, tr("Another player"));
    typed_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { add_typed(); });
    grid->Add(typed_, wxSizerFlags().Expand());
    grid->Add(button(this, tr("Add Player"), [this] { add_typed(); }), wxSizerFlags().Expand());
    SetSizer(grid);
}

wxSizer* EntryList::lay_out_buttons() {
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto add = [&](const wxString& label, std::function<void()> pressed) {
        wxButton* made = button(this, label, std::move(pressed));
        column->Add(made,
                    wxSizerFlags().Expand().Border(wxTOP, column->IsEmpty() ? 0 : FromDIP(6)));
        return made;
    };
    add(tr("Add Folder…"), [this] { add_folder(); });
    add(tr("Add File…"), [this] {
        if (const auto file = choose_file_to_open(this, tr("Choose a Plugin or an Engine"))) {
            add_or_tick(to_utf8(*file));
        }
    });
    add(tr("All or None"), [this] { tick_all_or_none(); });
    add(tr("Move Up"), [this] {
        move_selected_up();
    })->Bind(wxEVT_UPDATE_UI, [this](wxUpdateUIEvent& event) {
        event.Enable(list_->GetSelection() > 0);
    });
    add(tr("Remove"), [this] {
        remove_selected();
    })->Bind(wxEVT_UPDATE_UI, [this](wxUpdateUIEvent& event) {
        event.Enable(list_->GetSelection() >= 0);
    });
    return column;
}

std::vector<FormEntry> EntryList::entries() {
    add_typed();
    std::vector<FormEntry> all(specs_.size());
    for (unsigned row = 0; row < specs_.size(); ++row) {
        all[row] = {specs_[row], list_->IsChecked(row)};
    }
    return all;
}

void EntryList::insert(const FormEntry& entry, unsigned row) {
    specs_.insert(specs_.begin() + row, entry.spec);
    list_->Insert(entry_label(entry.spec, catalogue_), row);
    list_->Check(row, entry.is_ticked);
}

// Even if it is there already, since a player may meet itself.
void EntryList::add_typed() {
    if (const std::string spec(trim(from_wx(typed_->GetValue()))); !spec.empty()) {
        insert({spec, true}, list_->GetCount());
        list_->EnsureVisible(static_cast<int>(list_->GetCount()) - 1);
        typed_->Clear();
    }
}

void EntryList::add_or_tick(const std::string& spec) {
    const auto row = static_cast<unsigned>(std::ranges::find(specs_, spec) - specs_.begin());
    if (row == specs_.size()) {
        insert({spec}, row);
    }
    list_->Check(row);
    list_->EnsureVisible(static_cast<int>(row));
}

void EntryList::add_folder() {
    // With no folder to start in, GTK shows recent ones, and there it takes no typed path.
    wxDirDialog dialog(this, tr("Choose a Folder of Players"), wxGetHomeDir(),
                       wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST);
    if (dialog.ShowModal() != wxID_OK) {
        return;
    }
    const Path folder = path_from_wx(dialog.GetPath());
    say_(message("Looking for players…"));
    search_.run(
        [folder](const StopSignal& stop) { return entries_in_folder(folder, {.stop = &stop}); },
        [this](const std::vector<std::string>& found) {
            for (const std::string& spec : found) {
                add_or_tick(spec);
            }
            say_(found.empty()
                     ? message("That folder has no plugin and no pbrain- program.")
                     : plural_message("Found {0} player.", "Found {0} players.", found.size()));
        });
}

FormEntry EntryList::take_out(unsigned row) {
    FormEntry entry{specs_[row], list_->IsChecked(row)};
    specs_.erase(specs_.begin() + row);
    list_->Delete(row);
    return entry;
}

void EntryList::move_selected_up() {
    if (const int row = list_->GetSelection(); row > 0) {
        insert(take_out(static_cast<unsigned>(row)), static_cast<unsigned>(row - 1));
        list_->SetSelection(row - 1);
    }
}

void EntryList::remove_selected() {
    if (const int row = list_->GetSelection(); row >= 0) {
        take_out(static_cast<unsigned>(row));
        list_->SetSelection(std::min(row, static_cast<int>(list_->GetCount()) - 1));
    }
}

void EntryList::tick_all_or_none() {
    wxArrayInt ticked;
    const bool ticks = list_->GetCheckedItems(ticked) == 0;
    for (unsigned row = 0; row < list_->GetCount(); ++row) {
        list_->Check(row, ticks);
    }
}

} // namespace cinque::gui
