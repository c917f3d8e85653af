#include "app/gui/records/game_dialogs.hpp"

#include "app/gui/records/game_picker.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/rules.hpp"
#include "core/play/status.hpp"
#include "core/players/ladder.hpp"
#include "core/session/result_words.hpp"
#include "core/text/error.hpp"

#include <wx/datetime.h>

#include <algorithm>
#include <string>
#include <utility>

namespace cinque::gui {
namespace {

using Ladder = std::vector<PlayerChoice>;

// Records name the shipped players in English.
Ladder::const_iterator find_recorded(const Ladder& ladder, const std::string& name) {
    return std::ranges::find(
        ladder, name, [](const PlayerChoice& player) { return render(player_name(player)); });
}

Message shown_name(const Ladder& ladder, const Header& header, Stone side) {
    const auto player = find_recorded(ladder, header.name_of(side));
    return player != ladder.end() ? player_name(*player) : name_in_record(header, side);
}

wxString result_of(const Shell& shell, const Ladder& ladder, const Record& record,
                   Stone person = Stone::none, bool is_put_aside = false) {
    const Message name = shown_name(ladder, record.header, winner(record.outcome().result));
    return shell.stage.words(past_result(record, name, person, is_put_aside));
}

wxString players_of(const Shell& shell, const Ladder& ladder, const Header& header, Stone person) {
    const auto name = [&](Stone side) {
        return side == person ? message("You") : shown_name(ladder, header, side);
    };
    return shell.stage.words(message("{0} – {1}", name(Stone::black), name(Stone::white)));
}

wxString move_count_of(const Record& record) {
    return std::to_string(record.line().game.moves().size());
}

Message board_and_rule_of(const Header& header) {
    return message("{0}×{0} · {1}", header.size,
                   header.view_only ? inline_name(header.rule_word) : rule_name(header.rule));
}

wxString date_text(std::chrono::sys_seconds time) {
    const wxDateTime local(static_cast<time_t>(time.time_since_epoch().count()));
    return local.IsSameDate(wxDateTime::Today()) ? tr("Today, {0}", from_wx(local.Format("%H:%M")))
                                                 : local.Format("%Y-%m-%d %H:%M");
}

// The opponents that were played: those of the ladder in its order, and then any other.
std::vector<std::vector<wxString>> record_rows(const Shell& shell, const Ladder& ladder,
                                               const std::vector<HistoryEntry>& entries) {
    std::vector<std::vector<wxString>> rows;
    const auto add = [&rows](const wxString& name, const Tally& tally) {
        rows.push_back({name, std::to_string(tally.wins), std::to_string(tally.draws),
                        std::to_string(tally.losses)});
    };
    std::vector<Tally> tallies = tally_opponents(entries);
    for (const PlayerChoice& player : ladder) {
        const wxString name =
            tr(player_name(player)) + to_wx(shell.session.scores().is_beaten(player) ? " ✓" : "");
        const auto tally =
            std::ranges::find(tallies, render(player_name(player)), &Tally::opponent);
        if (tally != tallies.end()) {
            add(name, *tally);
            tallies.erase(tally);
        }
    }
    for (const Tally& tally : tallies) {
        add(tr(inline_name(tally.opponent)), tally);
    }
    return rows;
}

} // namespace

std::optional<std::size_t> choose_game(const Shell& shell, const wxString& title,
                                       const std::vector<FoundGame>& games) {
    const auto texts = [&](std::size_t index) -> std::vector<wxString> {
        const std::optional<Record>& record = games[index].record;
        const wxString number = std::to_string(index + 1);
        if (!record) {
            return {number, {}, tr("Cannot be read")};
        }
        return {number, players_of(shell, {}, record->header, Stone::none),
                result_of(shell, {}, *record), move_count_of(*record)};
    };
    GamePicker dialog(shell, title,
                      {.columns = {{tr("Game"), 110},
                                   {tr("Players"), 200},
                                   {tr("Result"), 150},
                                   {tr("Moves"), 70}},
                       .texts = texts,
                       .record =
                           [&games](std::size_t index) {
                               return games[index].record ? &*games[index].record : nullptr;
                           },
                       .note =
                           [&games](std::size_t index) {
                               return games[index].record
                                          ? board_and_rule_of(games[index].record->header)
                                          : games[index].error;
                           }});
    dialog.set_count(games.size());
    return dialog.run();
}

std::optional<HistoryEntry> browse_history(const Shell& shell, std::vector<HistoryEntry> entries) {
    const Ladder ladder = ladder_of(shell.players.catalogue().players());
    const auto texts = [&](std::size_t index) -> std::vector<wxString> {
        const HistoryEntry& entry = entries[index];
        return {result_of(shell, ladder, entry.record, entry.person, entry.kept),
                players_of(shell, ladder, entry.record.header, entry.person),
                move_count_of(entry.record), date_text(entry.added)};
    };
    GamePicker dialog(shell, tr("History"),
                      {.columns = {{tr("Result"), 235},
                                   {tr("Players"), 170},
                                   {tr("Moves"), 70},
                                   {tr("Date"), 145}},
                       .texts = texts,
                       .record = [&entries](std::size_t index) { return &entries[index].record; },
                       .note =
                           [&entries](std::size_t index) {
                               return board_and_rule_of(entries[index].record.header);
                           }});

    std::vector<std::vector<wxString>> rows;
    auto* const record = new RecordList(
        &dialog, tr("Your record"),
        {{tr("You against"), 115}, {tr("Won"), 54}, {tr("Drawn"), 62}, {tr("Lost"), 54}},
        [&rows](std::size_t index) { return rows[index]; }, RecordList::Selects::nothing);
    dialog.add_beside(record);
    const auto show_entries = [&] {
        rows = record_rows(shell, ladder, entries);
        record->set_count(rows.size());
        dialog.set_count(entries.size());
    };
    dialog.add_button(button(&dialog, tr("Delete…"), [&] {
        const std::optional<std::size_t> index = dialog.selection();
        if (!index || !confirm(&dialog, tr("Delete this game?"), tr("It cannot be brought back."),
                               tr("Delete"))) {
            return;
        }
        try {
            shell.session.history().remove(entries[*index].id);
            entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(*index));
            show_entries();
        } catch (const Error& error) {
            show_error(&dialog, tr(error.reason()), tr("History"));
        }
    }));
    show_entries();
    const std::optional<std::size_t> index = dialog.run();
    return index ? std::optional(entries[*index]) : std::nullopt;
}

} // namespace cinque::gui
