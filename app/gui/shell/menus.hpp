// The menu bar, to which each feature adds its own commands.
#pragma once

#include "core/text/message.hpp"

#include <wx/frame.h>
#include <wx/menu.h>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace cinque::gui {

enum class MenuId : std::uint8_t { file, game, view, coach, match, help };

struct MenuCommand {
    wxString label;
    wxString shortcut; // "Ctrl+Z", which is Cmd+Z on macOS.
    std::function<void()> run;
    std::function<bool()> enabled{}; // Always, if empty.
    std::function<bool()> checked{}; // Set for an item with a tick.
    int id = wxID_ANY;               // A stock id lets macOS put the item in its usual place.
    bool radio = false;
    wxString second_shortcut{}; // Not shown.
};

class Menus {
public:
    // `show_error` is given any Error that a command throws.
    Menus(wxFrame& frame, std::function<void(const Message&)> show_error);

    [[nodiscard]] wxMenu& operator[](MenuId id) const { return *menus_.at(id); }

    wxMenuItem& add(wxMenu& menu, MenuCommand command);
    wxMenuItem& add(MenuId id, MenuCommand command) { return add((*this)[id], std::move(command)); }
    void separate(MenuId id) const { (*this)[id].AppendSeparator(); }

    // Once, after the commands are added: only then does macOS move About and Preferences.
    void show();

    // Runs the command with this shortcut, if it is enabled. Returns whether there is one.
    bool run_shortcut(int modifiers, int key) const;

    // Not left to wxWidgets, which does it only when a menu opens: a shortcut would stay dead.
    void refresh() const;

private:
    wxFrame& frame_;
    std::function<void(const Message&)> show_error_;
    std::unique_ptr<wxMenuBar> bar_ = std::make_unique<wxMenuBar>(); // Until it is shown.
    std::map<MenuId, wxMenu*> menus_;
    std::vector<std::pair<wxMenuItem*, MenuCommand>> commands_;
};

} // namespace cinque::gui
