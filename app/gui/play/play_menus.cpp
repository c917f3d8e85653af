#include "app/gui/play/play_menus.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/play/status.hpp"
#include "core/players/ladder.hpp"
#include "core/players/wording.hpp"

#include <algorithm>

namespace cinque::gui {
namespace {

// Returns false if the user would rather play on themselves.
bool may_hand_over(const Shell& shell, Mode mode) {
    const Session& session = shell.session;
    const Mode before = session.table().seats().mode();
    if (session.current().state != GameState::unsaved || !session.is_played() ||
        mode == Mode::two_players || before == Mode::computers || mode == before) {
        return true;
    }
    if (mode == Mode::computers) {
        return confirm(&shell.frame, tr("Let two computers finish this game?"),
                       tr("They play on from here, and the result will not count as yours."),
                       tr("Hand Over"));
    }
    return confirm(&shell.frame, tr("Let the computer take over?"),
                   shell.stage.words(message("It plays {0} for the rest of this game.",
                                             opponent(session.table().side_to_act()))),
                   tr("Hand Over"));
}

} // namespace

wxString mode_name(Mode mode) {
    if (mode == Mode::against_computer) {
        return tr("Against the computer");
    }
    return mode == Mode::two_players ? tr("Two players") : tr("Computer against computer");
}

std::vector<MenuEntry> mode_entries(Shell& shell) {
    std::vector<MenuEntry> entries;
    for (const Mode mode : {Mode::against_computer, Mode::two_players, Mode::computers}) {
        const auto choose = [&shell, mode] {
            if (may_hand_over(shell, mode)) {
                shell.session.choose_mode(mode);
            }
        };
        entries.push_back({mode_name(mode), choose, mode == shell.session.table().seats().mode()});
    }
    return entries;
}

std::vector<MenuEntry> opponent_entries(Shell& shell, Stone side,
                                        const std::function<void()>& manage_players) {
    Session& session = shell.session;
    const PlayerChoice& seated = session.table().seats().of(side).player.value();
    std::vector<PlayerChoice> ladder = ladder_of(shell.players.catalogue().players());
    const auto is_seated = [&seated](const PlayerChoice& other) {
        return is_same_level(other, seated);
    };
    if (std::ranges::none_of(ladder, is_seated)) {
        ladder.push_back(seated);
    }
    std::vector<MenuEntry> entries;
    for (const PlayerChoice& player : ladder) {
        // Choosing the seated one again must not drop options that only its seat has.
        const auto choose = [&shell, side, next = is_seated(player) ? seated : player] {
            choose_opponent(shell, side, next);
        };
        entries.push_back(
            {.label = tr(player_name(player)),
             .run = choose,
             .chosen = is_seated(player),
             .detail = tr(describe_player(player)),
             .badge = session.scores().is_beaten(player) ? tr("✓ Beaten") : wxString()});
    }
    entries.insert(entries.end(), {{}, {tr("More Players…"), manage_players}});
    return entries;
}

void choose_opponent(const Shell& shell, Stone side, const PlayerChoice& player) {
    Session& session = shell.session;
    if (session.starts_proven_game(player.spec) && session.is_game_in_progress() &&
        !confirm(&shell.frame, tr("Start a new game against Perfect?"),
                 tr("Its proof starts from an empty board, with Perfect to move. This game will be "
                    "kept in the history."),
                 tr("New Game"))) {
        return;
    }
    // Computers play on while a menu is open, so the seats may have changed.
    if (!session.table().seats().of(side).is_human()) {
        session.choose_seat(side, {player.spec, session.setup_of(side).move_time_ms});
    }
}

} // namespace cinque::gui
