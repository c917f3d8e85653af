#include "app/gui/play/play_commands.hpp"

#include "app/gui/play/play_panel.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/accel.h>

namespace cinque::gui {
namespace {

Table& shown_table(const Shell& shell) {
    return shell.stage.activity().table();
}

void add_turn_commands(Shell& shell) {
    Menus& menus = shell.menus;
    menus.add(MenuId::game, {tr("&Undo"), "Ctrl+Z", [&shell] { shown_table(shell).undo(); },
                             [&shell] { return shown_table(shell).can_undo(); }});
    menus.add(MenuId::game, {tr("&Redo"), "Ctrl+Shift+Z", [&shell] { shown_table(shell).redo(); },
                             [&shell] { return shown_table(shell).game().can_redo(); }});
    // A second shortcut, which a menu item cannot have on every system.
    shell.frame.Bind(wxEVT_CHAR_HOOK, [&shell](wxKeyEvent& event) {
        if (event.GetKeyCode() == 'Y' && event.GetModifiers() == wxMOD_CONTROL) {
            shown_table(shell).redo();
        } else {
            event.Skip();
        }
    });
    menus.add(MenuId::game, {tr("&Hint"), "Ctrl+I", [&shell] { shell.stage.activity().hint(); },
                             [&shell] {
                                 const Table& table = shown_table(shell);
                                 return table.is_playable() && !table.thinking_since();
                             }});
    menus.add(MenuId::game,
              {tr("S&wap Sides"), "Ctrl+Shift+X", [&shell] { shell.session.swap_sides(); },
               [&shell] { return shell.stage.shows_game() && shell.session.can_swap_sides(); }});
    menus.separate(MenuId::game);
    menus.add(
        MenuId::game,
        {tr("&Pause"), "Ctrl+P", [&shell] { toggle_pause(shown_table(shell)); },
         [&shell] { return can_pause(shown_table(shell)); },
         [&shell] { return can_pause(shown_table(shell)) && shown_table(shell).is_paused(); }});
    menus.add(MenuId::game, {tr("&Step"), "Ctrl+.", [&shell] { shown_table(shell).step(); },
                             [&shell] { return can_step(shown_table(shell)); }});
    menus.add(MenuId::game, {tr("&Move Now"), "Ctrl+G", [&shell] { shown_table(shell).move_now(); },
                             [&shell] { return shown_table(shell).thinking_since().has_value(); }});
}

void reset_score(const Shell& shell) {
    if (confirm(&shell.frame, tr("Reset the score?"),
                tr("The score of this pairing goes back to zero. The history keeps its games."),
                tr("Reset Score"))) {
        shell.session.reset_score();
    }
}

} // namespace

void add_game_commands(Shell& shell) {
    Menus& menus = shell.menus;
    Session& session = shell.session;
    menus.add(MenuId::game, {tr("&New Game"), "Ctrl+N", [&shell] { shell.stage.new_game(); }});
    menus.add(MenuId::game,
              {.label = tr("&Fair Openings"),
               .run =
                   [&session] {
                       session.change_settings(
                           [](Settings& all) { all.setup.fair_opening = !all.setup.fair_opening; });
                   },
               .checked = [&session] { return session.settings().setup.fair_opening; }});
    menus.separate(MenuId::game);
    add_turn_commands(shell);
    menus.separate(MenuId::game);
    menus.add(MenuId::game, {tr("Reset S&core…"),
                             {},
                             [&shell] { reset_score(shell); },
                             [&shell] {
                                 return shell.stage.shows_game() &&
                                        !shell.session.sheet().opened() &&
                                        shell.session.score() != Score();
                             }});
}

void add_view_commands(Shell& shell) {
    Menus& menus = shell.menus;
    for (const Theme& theme : all_themes()) {
        const auto choose = [&shell, &theme] {
            shell.session.change_settings([&theme](Settings& all) { all.theme = theme.id; });
        };
        menus.add(MenuId::view,
                  {.label = tr(theme.name),
                   .run = choose,
                   .checked = [&shell, &theme] { return &shell.stage.theme() == &theme; },
                   .radio = true});
    }
    menus.separate(MenuId::view);
    menus.add(MenuId::view, shell.toggle(tr("Move &Numbers"), &Settings::move_numbers));
    menus.add(MenuId::view, shell.toggle(tr("&Coordinates"), &Settings::coordinates));
}

} // namespace cinque::gui
