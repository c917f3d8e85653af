// What the main window lends to each of its features. All of it outlives them.
#pragma once

#include "app/gui/shell/menus.hpp"
#include "app/gui/shell/stage.hpp"
#include "core/judge/judge.hpp"
#include "core/session/player_lookup.hpp"
#include "core/session/session.hpp"

#include <memory>

namespace cinque::gui {

struct Shell {
    wxFrame& frame;
    Menus& menus;
    Stage& stage;
    Session& session;
    PlayerLookup& players;
    Executor& executor;
    // Shared, since background work may outlive the window.
    std::shared_ptr<Judge> judge = std::make_shared<Judge>();

    // A command that turns one of the settings on and off.
    [[nodiscard]] MenuCommand toggle(const wxString& label, bool Settings::*setting) const {
        Session* const own = &session;
        return {.label = label,
                .run =
                    [own, setting] {
                        own->change_settings(
                            [setting](Settings& all) { all.*setting = !(all.*setting); });
                    },
                .checked = [own, setting] { return own->settings().*setting; }};
    }
};

} // namespace cinque::gui
