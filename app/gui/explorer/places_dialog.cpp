#include "app/gui/explorer/places_dialog.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/study/explorer/exploration_words.hpp"

#include <wx/checkbox.h>
#include <wx/dirdlg.h>
#include <wx/listbox.h>
#include <wx/textctrl.h>
#include <wx/utils.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace cinque::gui {
namespace {

// A text box grows slow with more.
constexpr std::size_t most_problems_shown = 500;

wxString problems_text(const std::vector<Message>& problems) {
    wxString text;
    for (std::size_t index = 0; index < std::min(problems.size(), most_problems_shown); ++index) {
        text << (index == 0 ? "" : "\n\n") << tr(problems[index]);
    }
    if (problems.size() > most_problems_shown) {
        text << "\n\n"
             << tr("And {0} more, which cinque-cli explore lists.",
                   problems.size() - most_problems_shown);
    }
    return text;
}

class PlacesDialog : public wxDialog {
public:
    PlacesDialog(wxWindow* parent, Explorer& explorer)
        : wxDialog(parent, wxID_ANY, tr("Where to Look"), wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          explorer_(explorer) {
        SetSizer(new wxBoxSizer(wxVERTICAL));
        add_switch(tr("The finished games of your history"), &SearchPlaces::history);
        add_switch(tr("The open file"), &SearchPlaces::open_file);
        add_places();
        add_problems();
        add_foot();
        SetMinSize(size_on_screen(*parent, {560, 440}));
        SetSize(size_on_screen(*parent, {640, 500}));
        CentreOnParent();
        changes_ = explorer.listen([this] { show_state(); });
        show_state();
    }

private:
    static wxSizerFlags below(int proportion = 0) {
        return wxSizerFlags(proportion).Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    }

    void add_switch(const wxString& label, bool SearchPlaces::*place) {
        auto* const box = new wxCheckBox(this, wxID_ANY, label);
        box->SetValue(explorer_.places().*place);
        box->Bind(wxEVT_CHECKBOX, [this, box, place](wxCommandEvent&) {
            explorer_.change_places([&](SearchPlaces& all) { all.*place = box->GetValue(); });
        });
        GetSizer()->Add(box, below());
    }

    void add_places() {
        GetSizer()->Add(new Label(this, tr("Files and folders"), TextStyle::strong), below());
        places_ = new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(200, 80)), 0,
                                nullptr, wxLB_HSCROLL);
        set_accessible_name(*places_, tr("Places"));
        auto* const buttons = new wxBoxSizer(wxVERTICAL);
        buttons->Add(button(this, tr("Add &File…"), [this] { add_file(); }),
                     wxSizerFlags().Expand());
        buttons->Add(button(this, tr("Add F&older…"), [this] { add_folder(); }),
                     wxSizerFlags().Expand().Border(wxTOP));
        wxButton* const remove = button(this, tr("&Remove"), [this] { remove_selected(); });
        remove->Bind(wxEVT_UPDATE_UI, [this](wxUpdateUIEvent& event) {
            event.Enable(places_->GetSelection() != wxNOT_FOUND);
        });
        buttons->Add(remove, wxSizerFlags().Expand().Border(wxTOP));
        auto* const row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(places_, wxSizerFlags(1).Expand().Border(wxRIGHT));
        row->Add(buttons);
        GetSizer()->Add(row, below(1));
    }

    void add_problems() {
        problems_heading_ = new Label(this, tr("Problems"), TextStyle::strong);
        problems_ = new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, FromDIP(wxSize(200, 60)),
                                   wxTE_MULTILINE | wxTE_READONLY);
        set_accessible_name(*problems_, tr("What could not be read"));
        GetSizer()->Add(problems_heading_, below());
        GetSizer()->Add(problems_, below(1));
    }

    void add_foot() {
        status_ = new Label(this, {}, TextStyle::muted);
        wxButton* const close = dialog_button(this, wxID_CANCEL, tr("Close"));
        close->SetDefault();
        auto* const row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(status_, wxSizerFlags(1).CentreVertical());
        row->Add(button(this, tr("Read &Again"), [this] { explorer_.read_again(); }),
                 wxSizerFlags().Border(wxLEFT | wxRIGHT));
        row->Add(close);
        GetSizer()->Add(row, wxSizerFlags().Expand().DoubleBorder());
    }

    void add(const Path& place) {
        explorer_.change_places([&place](SearchPlaces& all) { all.add(place); });
    }

    void add_file() {
        if (const std::optional<Path> file = choose_file_to_open(
                this, tr("Add a File of Games"),
                FileKind{tr("Games"), {"sgf", "psq", "rec", "sav", "lib", "txt"}})) {
            add(*file);
        }
    }

    void add_folder() {
        // With no folder to start in, GTK shows recent ones, and there it takes no typed path.
        wxDirDialog dialog(this, tr("Add a Folder of Games"), wxGetHomeDir(),
                           wxDD_DEFAULT_STYLE | wxDD_DIR_MUST_EXIST);
        if (dialog.ShowModal() == wxID_OK) {
            add(path_from_wx(dialog.GetPath()));
        }
    }

    void remove_selected() {
        if (const int index = places_->GetSelection(); index != wxNOT_FOUND) {
            explorer_.change_places(
                [index](SearchPlaces& all) { all.added.erase(all.added.begin() + index); });
        }
    }

    void show_state() {
        std::vector<wxString> names;
        for (const Path& place : explorer_.places().added) {
            names.push_back(path_to_wx(place));
        }
        if (names.size() != places_->GetCount()) {
            set_items(*places_, names, names.size() - 1);
        }
        if (const wxString text = problems_text(explorer_.problems());
            text != problems_->GetValue()) {
            problems_->ChangeValue(text);
        }
        problems_heading_->Show(!explorer_.problems().empty());
        problems_->Show(!explorer_.problems().empty());
        set_label(*status_, tr(reading_status(explorer_)));
        Layout();
    }

    Explorer& explorer_;
    wxListBox* places_ = nullptr;
    Label* problems_heading_ = nullptr;
    wxTextCtrl* problems_ = nullptr;
    Label* status_ = nullptr;
    Subscription changes_;
};

} // namespace

void choose_search_places(wxWindow* parent, Explorer& explorer) {
    PlacesDialog(parent, explorer).ShowModal();
}

} // namespace cinque::gui
