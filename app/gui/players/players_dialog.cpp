#include "app/gui/players/players_dialog.hpp"

#include "app/gui/players/engine_dialog.hpp"
#include "app/gui/players/options_dialog.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/players/loading/engine_choice.hpp"
#include "core/players/loading/plugin_library.hpp"
#include "core/players/loading/python_script.hpp"
#include "core/players/user_players.hpp"
#include "core/players/wording.hpp"
#include "core/text/error.hpp"

#include <wx/dnd.h>
#include <wx/filedlg.h>
#include <wx/sizer.h>
#include <wx/statline.h>
#include <wx/utils.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

class PlayerDropTarget final : public wxFileDropTarget {
public:
    explicit PlayerDropTarget(PlayersDialog& dialog) : dialog_(dialog) {}

    bool OnDropFiles(wxCoord, wxCoord, const wxArrayString& files) override {
        for (const wxString& file : files) {
            dialog_.add(from_wx(file));
        }
        return true;
    }

private:
    PlayersDialog& dialog_;
};

wxString details_of_player(const PlayerChoice& player) {
    const wxString summary = player.origin == Origin::engine
                                 ? tr("A Gomocup engine. It may refuse some sizes and rules.")
                                 : (tr(words_of(player, player.info.description)) + ' ' +
                                    tr(describe_boards(player.info)))
                                       .Trim(false);
    wxString details = summary + '\n' + tr("On the command line: {0}", player.spec);
    if (player.origin != Origin::shipped) {
        details << '\n'
                << (player.origin == Origin::engine ? to_wx(player.address)
                                                    : path_to_wx(player.file));
    }
    return details;
}

// Those that no row explains: about the user's saved choices.
std::vector<Message> general_problems(const Catalogue& catalogue) {
    std::vector<Message> problems = catalogue.problems();
    for (const BrokenPlayer& failure : catalogue.broken()) {
        std::erase_if(problems, [&](const Message& problem) {
            return render(problem) == render(failure.reason);
        });
    }
    return problems;
}

wxString lines_of_problems(const std::vector<Message>& problems) {
    wxString text;
    for (const Message& problem : problems) {
        text += tr(problem) + '\n';
    }
    return text.Trim();
}

} // namespace

bool is_player_file(const Path& file) {
    return is_named_as_plugin(file) || is_named_as_python(file) || is_recognisable_engine(file);
}

PlayersDialog::PlayersDialog(wxWindow* parent, Catalogue catalogue, Listener changed)
    : wxDialog(parent, wxID_ANY, tr("Players"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      changed_(std::move(changed)), list_(new PlayerList(this)),
      details_(new WrappedText(this, {}, 4)), status_(new WrappedText(this, {}, 2)) {
    auto* const left = new wxBoxSizer(wxVERTICAL);
    left->Add(list_, wxSizerFlags(1).Expand().Border(wxBOTTOM));
    left->Add(details_, wxSizerFlags().Expand());
    auto* const top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(left, wxSizerFlags(1).Expand().DoubleBorder(wxRIGHT));
    top->Add(make_buttons());
    auto* const bottom = new wxBoxSizer(wxHORIZONTAL);
    bottom->Add(status_, wxSizerFlags(1).CenterVertical().DoubleBorder(wxRIGHT));
    bottom->Add(dialog_button(this, wxID_CLOSE, tr("&Close")), wxSizerFlags().Bottom());
    auto* const column = new wxBoxSizer(wxVERTICAL);
    column->Add(top, wxSizerFlags(1).Expand().DoubleBorder());
    column->Add(new wxStaticLine(this), wxSizerFlags().Expand());
    column->Add(bottom, wxSizerFlags().Expand().DoubleBorder());
    SetSizer(column);
    SetMinSize(size_on_screen(*this, {600, 400}));
    SetSize(size_on_screen(*this, {920, 520}));
    CentreOnParent();
    SetEscapeId(wxID_CLOSE);
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { close_when_done(); }, wxID_CLOSE);
    SetDropTarget(new PlayerDropTarget(*this));

    list_->show(std::move(catalogue));
    list_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) { show_selection(); });
    list_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { edit_options(); });
    list_->SetFocus();
    show_selection();
    status_->set_text(lines_of_problems(general_problems(list_->catalogue())));
}

void PlayersDialog::add(std::string spec) {
    reload_after([text = std::move(spec)](const Inspector& inspector) {
        return add_player(text, inspector);
    });
}

wxSizer* PlayersDialog::make_buttons() {
    auto* const buttons = new wxBoxSizer(wxVERTICAL);
    const auto add_button = [&](const wxString& label, std::function<void()> pressed) {
        wxButton* const made = button(this, label, std::move(pressed));
        buttons->Add(made, wxSizerFlags().Expand().Border(wxBOTTOM));
        return made;
    };
    add_button(tr("Add &Plugin…"), [this] { choose_plugins(); });
    add_button(tr("Add &Engine…"), [this] { choose_engine(); });
    buttons->AddSpacer(FromDIP(12));
    options_ = add_button(tr("&Options…"), [this] { edit_options(); });
    remove_ = add_button(tr("Re&move"), [this] { remove_selected(); });
    buttons->AddSpacer(FromDIP(12));
    add_button(tr("Open Plugin &Folder"), [this] { open_plugin_folder(); });
    add_button(tr("&Reload"), [this] { reload_after({}); });
    return buttons;
}

void PlayersDialog::choose_plugins() {
    const wxString pattern = '*' + to_wx(plugin_suffix()) + ";*.py";
    wxFileDialog picker(this, tr("Add a Plugin"), {}, {}, tr("Plugins") + '|' + pattern,
                        wxFD_OPEN | wxFD_FILE_MUST_EXIST | wxFD_MULTIPLE);
    if (picker.ShowModal() == wxID_OK) {
        wxArrayString files;
        picker.GetPaths(files);
        for (const wxString& file : files) {
            add(from_wx(file));
        }
    }
}

void PlayersDialog::choose_engine() {
    if (const std::optional<std::string> command = ask_for_engine(this, last_command_)) {
        last_command_ = *command;
        add(*command);
    }
}

void PlayersDialog::remove_selected() {
    const std::optional<AddedPlayer> added = list_->selected_addition();
    if (added &&
        confirm(this, tr("Remove {0} from the players?", added->address),
                tr("Its saved options are forgotten. The file stays where it is."), tr("Remove"))) {
        reload_after([added](const Inspector&) {
            remove_player(*added);
            return std::nullopt;
        });
    }
}

void PlayersDialog::edit_options() {
    const PlayerChoice* const player = list_->selected_player();
    if (player != nullptr && OptionsDialog(this, *player).ShowModal() == wxID_OK) {
        reload_after({});
    }
}

void PlayersDialog::open_plugin_folder() {
    try {
        create_folder(user_plugin_folder());
        status_->set_text(
            tr("Put plugins into {0}, and then reload.", to_utf8(user_plugin_folder())));
        wxLaunchDefaultApplication(path_to_wx(user_plugin_folder()));
    } catch (const Error& error) {
        status_->set_text(tr(error.reason()));
    }
}

void PlayersDialog::reload_after(Change change) {
    changes_.push_back(std::move(change));
    if (changes_.size() == 1) {
        failures_.clear();
        status_->set_text(tr("Loading…"));
        run_next_change();
    }
}

void PlayersDialog::run_next_change() {
    struct Loaded {
        std::optional<AddedPlayer> added;
        std::optional<Message> failure;
        Catalogue catalogue;
    };
    const auto work = [change = changes_.front()](const StopSignal& stop) {
        Loaded loaded;
        try {
            loaded.added = change ? change({.stop = &stop}) : std::nullopt;
        } catch (const Error& error) {
            loaded.failure = error.reason();
        } catch (const std::exception& error) {
            loaded.failure = verbatim(error.what());
        }
        loaded.catalogue = Catalogue::scan({.stop = &stop});
        return loaded;
    };
    loading_.run(work, [this](Loaded loaded) {
        if (loaded.failure) {
            failures_.push_back(*loaded.failure);
        } else if (loaded.added) {
            last_command_.clear();
        }
        list_->show(std::move(loaded.catalogue), loaded.added);
        show_selection();
        changed_(list_->catalogue());
        changes_.pop_front();
        if (changes_.empty() && std::exchange(is_closing_, false) && failures_.empty()) {
            EndDialog(wxID_CLOSE);
        } else if (changes_.empty()) {
            status_->set_text(lines_of_problems(
                failures_.empty() ? general_problems(list_->catalogue()) : failures_));
        } else {
            run_next_change();
        }
    });
}

// The listener should hear of a change that is under way. A second press does not wait for it.
void PlayersDialog::close_when_done() {
    if (changes_.empty() || std::exchange(is_closing_, true)) {
        is_closing_ = false;
        EndDialog(wxID_CLOSE);
    } else {
        status_->set_text(tr("Still loading. Press Close again to give up."));
    }
}

void PlayersDialog::show_selection() {
    const PlayerChoice* const player = list_->selected_player();
    const BrokenPlayer* const failure = list_->selected_failure();
    if (player != nullptr) {
        details_->set_text(details_of_player(*player));
    } else {
        details_->set_text(failure != nullptr ? tr(failure->reason) : wxString());
    }
    options_->Enable(player != nullptr);
    remove_->Enable(list_->selected_addition().has_value());
    const bool is_found_in_folder =
        !remove_->IsEnabled() &&
        (failure != nullptr || (player && player->origin == Origin::plugin));
    remove_->SetToolTip(is_found_in_folder
                            ? tr("To remove this plugin, take its file out of its folder.")
                            : wxString());
}

} // namespace cinque::gui
