#include "app/gui/play/play_commands.hpp"

#include "app/gui/play/endings.hpp"
#include "app/gui/play/play_panel.hpp"
#include "app/gui/play/set_up_menu.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

namespace cinque::gui {
namespace {

// A command for whichever table is on the board.
MenuCommand table_command(Shell& shell, const wxString& label, const wxString& shortcut,
                          const std::function<void(Table&)>& run,
                          bool (*is_enabled)(const Table&)) {
    return {label, shortcut, [&shell, run] { run(*shell.stage.activity().table()); },
            [&shell, is_enabled] {
                const Table* const table = shell.stage.activity().table();
                return table != nullptr && is_enabled(*table);
            }};
}

void add_turn_commands(Shell& shell) {
    Menus& menus = shell.menus;
    Stage& stage = shell.stage;
    menus.add(MenuId::game, {tr("&Undo"), "Ctrl+Z", [&stage] { stage.activity().undo(); },
                             [&stage] { return stage.activity().can_undo(); }});
    menus.add(MenuId::game, {.label = tr("&Redo"),
                             .shortcut = "Ctrl+Shift+Z",
                             .run = [&stage] { stage.activity().redo(); },
                             .enabled = [&stage] { return stage.activity().can_redo(); },
                             .second_shortcut = "Ctrl+Y"});
    menus.add(MenuId::game, {tr("&Hint"), "Ctrl+I", [&stage] { stage.activity().hint(); },
                             [&stage] { return stage.activity().can_hint(); }});
    menus.add(MenuId::game,
              {tr("S&wap Sides"), "Ctrl+Shift+X", [&shell] { shell.session.swap_sides(); },
               [&shell] { return shell.stage.shows_game() && shell.session.can_swap_sides(); }});
    menus.add(MenuId::game, {tr("&Type a Move"), {}, [&stage] { stage.footer().type_move(""); }});
    menus.add(MenuId::game,
              {tr("Res&ign"),
               {},
               [&shell] { resign(shell); },
               [&shell] { return shell.stage.shows_game() && shell.session.can_resign(); }});
    menus.add(MenuId::game,
              {tr("Offer a &Draw"),
               {},
               [&shell] { offer_draw(shell); },
               [&shell] { return shell.stage.shows_game() && shell.session.can_offer_draw(); }});
    menus.separate(MenuId::game);
    MenuCommand pause = table_command(shell, tr("&Pause"), "Ctrl+P", toggle_pause, can_pause);
    pause.checked = [&stage, is_enabled = pause.enabled] {
        return is_enabled() && is_held(*stage.activity().table());
    };
    menus.add(MenuId::game, std::move(pause));
    menus.add(MenuId::game, table_command(shell, tr("&Step"), "Ctrl+.", &Table::step, can_step));
    menus.add(MenuId::game,
              table_command(shell, tr("&Move Now"), "Ctrl+G", &Table::move_now,
                            [](const Table& table) { return table.thinking_since().has_value(); }));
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
    menus.add(MenuId::game, {.label = tr("&Fair Openings"),
                             .run = [&shell] { toggle_fair_opening(shell); },
                             .checked = [&session] { return session.next_setup().fair_opening; }});
    menus.separate(MenuId::game);
    add_turn_commands(shell);
    menus.separate(MenuId::game);
    menus.add(MenuId::game, {tr("Reset S&core…"),
                             {},
                             [&shell] { reset_score(shell); },
                             [&shell] {
                                 return shell.stage.shows_game() && shell.session.is_played() &&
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
    menus.add(MenuId::view, shell.toggle(tr("&Variations"), &Settings::variations));
    menus.add(MenuId::view, shell.toggle(tr("Opponent's Thin&king"), &Settings::show_thinking));
    menus.add(MenuId::view, shell.toggle(tr("&Coordinates"), &Settings::coordinates));
}

} // namespace cinque::gui
