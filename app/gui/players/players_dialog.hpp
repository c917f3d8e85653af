// Lists every player, and adds, removes, sets up and reloads them.
#pragma once

#include "app/gui/players/player_list.hpp"
#include "app/gui/widgets/thread_executor.hpp"
#include "app/gui/widgets/wrapped_text.hpp"
#include "core/tasks/background_task.hpp"

#include <wx/button.h>
#include <wx/dialog.h>

#include <deque>
#include <functional>
#include <string>

namespace cinque::gui {

// Whether a dropped file is a plugin or an engine, and not a game.
bool is_player_file(const Path& file);

// Plugins and engines are tried on another thread, so one that hangs never freezes the window.
class PlayersDialog : public wxDialog {
public:
    using Listener = std::function<void(const Catalogue&)>;

    // `changed` gets the new catalogue after each change and each reload.
    PlayersDialog(wxWindow* parent, Catalogue catalogue, Listener changed);

    // A plugin's path, or an engine's path or command.
    void add(std::string spec);

private:
    using Change = std::function<std::optional<AddedPlayer>(const Inspector&)>;

    wxSizer* make_buttons();
    void choose_plugins();
    void choose_engine();
    void remove_selected();
    void edit_options();
    void open_plugin_folder();
    void reload_after(Change change);
    void run_next_change();
    void close_when_done();
    void show_selection();

    Listener changed_;
    PlayerList* list_;
    WrappedText* details_;
    WrappedText* status_;
    wxButton* options_ = nullptr;
    wxButton* remove_ = nullptr;
    std::string last_command_;
    std::deque<Change> changes_; // The first is under way.
    std::vector<Message> failures_;
    bool is_closing_ = false;
    ThreadExecutor executor_;
    BackgroundTask loading_{executor_};
};

} // namespace cinque::gui
