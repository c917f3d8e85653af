#include "app/gui/play/set_up_menu.hpp"

#include "app/gui/play/clock_dialog.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/rules.hpp"
#include "core/play/status.hpp"
#include "core/records/move_times.hpp"
#include "core/records/movers.hpp"
#include "core/records/swap2_record.hpp"

#include <wx/numformatter.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <set>
#include <utility>

namespace cinque::gui {
namespace {

using Entries = std::vector<MenuEntry>;

constexpr int gomocup_size = 20;

// Some play on no board but Gomocup's.
bool wants_gomocup_size(const Seat& seat) {
    return seat.player && seat.player->origin != Origin::shipped &&
           seat.player->info.plays(gomocup_size) &&
           (seat.player->origin == Origin::engine || !seat.player->info.plays(default_board_size));
}

bool may_start_anew(const Shell& shell) {
    return !shell.session.is_game_in_progress() ||
           confirm(&shell.frame, tr("Start a new game?"),
                   tr("This choice needs a new game. This one will be kept in the history."),
                   tr("New Game"));
}

// For what holds for a whole game.
void change_terms(const Shell& shell, const std::function<void(GameSetup&)>& change) {
    if (may_start_anew(shell)) {
        shell.session.change_setup(change);
    }
}

// Changes one of the two.
void change_board(const Shell& shell, std::optional<int> size, std::optional<Rule> rule) {
    const Board& board = shell.session.tree().game().board();
    if (size != board.size() && rule != board.rule() && may_start_anew(shell)) {
        shell.session.choose_board(size, rule);
    }
}

std::function<void(GameSetup&)> opening_setter(OpeningRule rule, bool fair) {
    return [rule, fair](GameSetup& setup) {
        setup.opening_rule = rule;
        setup.fair_opening = fair;
    };
}

void add_grids(Shell& shell, Entries& entries) {
    const Board& board = shell.session.tree().game().board();
    const Seats& seats = shell.session.table().seats();
    std::set<int> sizes{13, default_board_size, 19, board.size()};
    if (wants_gomocup_size(seats.black) || wants_gomocup_size(seats.white)) {
        sizes.insert(gomocup_size);
    }
    entries.push_back({tr("Grid")});
    for (const int size : sizes) {
        entries.push_back({tr("{0}×{0}", size),
                           [&shell, size] { change_board(shell, size, std::nullopt); },
                           size == board.size()});
    }
}

void add_rules(Shell& shell, Entries& entries) {
    const Header& header = shell.session.tree().record().header;
    entries.insert(entries.end(), {{}, {tr("Rule")}});
    for (const Rule rule : all_rules) {
        const auto choose = [&shell, rule] {
            shell.session.is_played() ? change_board(shell, std::nullopt, rule)
                                      : shell.session.choose_rule(rule);
        };
        entries.push_back({tr(rule_name(rule)), choose, !header.view_only && rule == header.rule});
    }
}

void add_starters(Session& session, Entries& entries) {
    if (session.settings().setup.mode == Mode::against_computer) {
        entries.insert(entries.end(), {{}, {tr("Who starts")}});
        for (const auto& [starter, label] :
             {std::pair{Starter::human, tr("You start")},
              std::pair{Starter::computer, tr("The computer starts")},
              std::pair{Starter::in_turns, tr("Take turns to start")}}) {
            entries.push_back({label,
                               [&session, chosen = starter] { session.choose_starter(chosen); },
                               starter == session.next_setup().starter});
        }
    }
}

// Choosing again what is chosen starts no game.
MenuEntry terms_entry(const Shell& shell, const wxString& label, bool is_chosen,
                      std::function<void(GameSetup&)> change, const wxString& detail = {}) {
    const auto choose = [&shell, is_chosen, change = std::move(change)] {
        if (!is_chosen) {
            change_terms(shell, change);
        }
    };
    return {label, choose, is_chosen, detail};
}

void add_openings(const Shell& shell, Entries& entries) {
    const GameSetup now = shell.session.next_setup();
    const auto add = [&](const wxString& label, OpeningRule rule, bool fair,
                         const wxString& detail) {
        const bool is_chosen =
            rule == now.opening_rule && (rule == OpeningRule::swap2 || fair == now.fair_opening);
        entries.push_back(terms_entry(shell, label, is_chosen, opening_setter(rule, fair), detail));
    };
    entries.insert(entries.end(), {{}, {tr("Opening")}});
    add(tr("Empty board"), OpeningRule::free, false, {});
    add(tr("Fair opening"), OpeningRule::free, true,
        tr("A few stones are laid out to even the chances."));
    add(tr("Swap2"), OpeningRule::swap2, false,
        tr("One places three stones, and the other picks a side."));
}

Message short_rule_name(Rule rule) {
    switch (rule) {
    case Rule::freestyle:
        return message("5 or more");
    case Rule::standard:
        break;
    }
    return message("Exactly 5");
}

// "2" or "0.25"
std::string seconds_text(Milliseconds time) {
    return from_wx(wxNumberFormatter::ToString(static_cast<double>(time.count()) / 1000, 3,
                                               wxNumberFormatter::Style_NoTrailingZeroes));
}

// "3 min + 2 s"
wxString time_control_text(TimeControl control) {
    constexpr std::chrono::minutes minute{1};
    Message time = verbatim(format_clock(control.time));
    if (control.time < minute) {
        time = message("{0} s", seconds_text(control.time));
    } else if (control.time % minute == Milliseconds(0)) {
        time = message("{0} min", control.time / minute);
    }
    return tr(control.increment > Milliseconds(0)
                  ? message("{0} + {1} s", time, seconds_text(control.increment))
                  : time);
}

std::function<void(GameSetup&)> time_setter(TimeControl control) {
    return [control](GameSetup& setup) { setup.set_time_control(control); };
}

void add_clock(const Shell& shell, Entries& entries) {
    using namespace std::chrono_literals;
    const std::optional<TimeControl> now = shell.session.settings().setup.time_control();
    std::vector<TimeControl> offered{{1min, 1s}, {3min, 2s}, {5min, 3s}, {10min, 0s}, {30min, 15s}};
    if (now && std::ranges::count(offered, *now) == 0) {
        offered.push_back(*now);
    }
    Entries times{terms_entry(shell, tr("No clock"), !now, time_setter({}))};
    for (const TimeControl control : offered) {
        times.push_back(
            terms_entry(shell, time_control_text(control), control == now, time_setter(control)));
    }
    const auto ask = [&shell, before = now.value_or(TimeControl{5min, 3s})] {
        if (const std::optional<TimeControl> own = ask_for_time_control(&shell.frame, before)) {
            change_terms(shell, time_setter(*own));
        }
    };
    times.insert(times.end(), {{}, {tr("Your Own Time…"), ask}});
    entries.insert(entries.end(), {{}, {.label = tr("Clock"), .submenu = std::move(times)}});
}

void add_serious_game(const Shell& shell, Entries& entries) {
    const GameSetup& now = shell.session.settings().setup;
    const auto toggle = [&shell, serious = !now.serious] {
        change_terms(shell, [serious](GameSetup& setup) { setup.serious = serious; });
    };
    if (now.mode != Mode::computers) {
        entries.push_back({.label = tr("Serious game"),
                           .run = toggle,
                           .chosen = now.serious,
                           .detail = tr("No Hint, Undo, threats or analysis until the end."),
                           .is_switch = true});
    }
}

Entries time_entries(Session& session, Stone side) {
    const SeatSetup& seat = session.setup_of(side);
    const std::set<int> limits{
        100, 300, 500, 1000, 2000, 5000, 10'000, 30'000, 60'000, 0, seat.move_time_ms};
    Entries entries;
    for (const int time : limits) {
        entries.push_back({move_time_text(time),
                           [&session, side, time] { session.choose_move_time(side, time); },
                           time == seat.move_time_ms});
    }
    std::rotate(entries.begin(), entries.begin() + 1, entries.end()); // No limit is the most.
    return entries;
}

void add_move_times(Shell& shell, Entries& entries) {
    const Seats& seats = shell.session.table().seats();
    for (const Stone side : {Stone::black, Stone::white}) {
        if (seats.of(side).has_clock() && !shell.session.table().clock(side)) {
            const Message name =
                seats.mode() == Mode::computers ? message("{0}", side) : seat_name(seats, side);
            entries.push_back({.label = shell.stage.words(message("Time for {0}", name)),
                               .submenu = time_entries(shell.session, side)});
        }
    }
}

} // namespace

std::vector<wxString> set_up_summary(const Shell& shell) {
    const Record& record = shell.session.tree().record();
    const Header& header = record.header;
    const Seats seats = shell.session.table().seats().at_start();
    std::vector<wxString> parts{
        tr("{0}×{0}", header.size),
        tr(header.view_only ? inline_name(header.rule_word) : rule_name(header.rule))};
    if (opening_rule(record) == OpeningRule::swap2) {
        parts.push_back(tr("Swap2"));
    }
    if (const std::optional<TimeControl> control = time_control(record)) {
        parts.push_back(time_control_text(*control));
    }
    if (shell.session.current().is_serious) {
        parts.push_back(tr("Serious"));
    }
    if (parts.size() > 2 && !header.view_only) {
        parts[1] = tr(short_rule_name(header.rule));
    }
    if (opening_moves(record) > 0) {
        parts.push_back(tr("Fair opening"));
    } else if (seats.mode() == Mode::against_computer && shell.session.is_played()) {
        // From the seats, and not the setting: Swap Sides changes only the one.
        parts.push_back(seats.black.is_human() ? tr("You start")
                                               : tr("{0} starts", seat_name(seats, Stone::black)));
    }
    return parts;
}

std::vector<MenuEntry> set_up_entries(Shell& shell) {
    Entries entries;
    add_grids(shell, entries);
    add_rules(shell, entries);
    add_starters(shell.session, entries);
    add_openings(shell, entries);
    add_clock(shell, entries);
    add_move_times(shell, entries);
    add_serious_game(shell, entries);
    return entries;
}

wxString move_time_text(int move_time_ms) {
    return move_time_ms == 0 ? tr("No time limit")
                             : tr("{0} s a move", seconds_text(Milliseconds(move_time_ms)));
}

void toggle_fair_opening(const Shell& shell) {
    change_terms(shell,
                 opening_setter(OpeningRule::free, !shell.session.next_setup().fair_opening));
}

} // namespace cinque::gui
