#include "app/gui/records/game_dialogs.hpp"

#include "app/gui/records/record_list.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/play/status.hpp"
#include "core/text/error.hpp"

#include <wx/datetime.h>
#include <wx/dialog.h>
#include <wx/msgdlg.h>
#include <wx/sizer.h>

namespace cinque::gui {
namespace {

constexpr std::size_t result_column = 3;

// A list of games with a preview of the one selected, and Open.
class GameDialog : public wxDialog {
public:
    // `game` gives a row's record, or the reason why it has none.
    GameDialog(const Shell& shell, const wxString& title, const RecordList::Column& first_column,
               std::function<FoundGame(std::size_t)> game, RecordList::Row row)
        : wxDialog(&shell.frame, wxID_ANY, title, wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          list(new RecordList(this, tr("Games"),
                              {first_column,
                               {shell.stage.words(message("{0}", Stone::black)), 110},
                               {shell.stage.words(message("{0}", Stone::white)), 110},
                               {tr("Result"), 160},
                               {tr("Moves"), 64}},
                              std::move(row))),
          side(new wxBoxSizer(wxVERTICAL)), buttons(new wxBoxSizer(wxHORIZONTAL)),
          game_(std::move(game)), preview_(new BoardView(this, shell.stage.theme())),
          problem_(new WrappedText(this)), open_(new wxButton(this, wxID_OK, tr("Open"))) {
        preview_->SetMinSize(FromDIP(wxSize(280, 280)));
        side->Add(preview_);
        side->Add(problem_, wxSizerFlags().Expand().Border(wxTOP));
        buttons->AddStretchSpacer();
        buttons->Add(new wxButton(this, wxID_CANCEL, tr("Close")), wxSizerFlags().Border(wxRIGHT));
        buttons->Add(open_);
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        top->Add(list, wxSizerFlags(1).Expand().DoubleBorder(wxRIGHT));
        top->Add(side, wxSizerFlags().Expand());
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(top, wxSizerFlags(1).Expand().DoubleBorder());
        column->Add(buttons, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxBOTTOM));
        SetSizer(column);
        SetSize(size_on_screen(shell.frame, {920, 540}));
        open_->SetDefault();
        list->SetFocus();
        list->Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent&) { show_selection(); });
        list->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) {
            if (open_->IsEnabled()) {
                EndModal(wxID_OK);
            }
        });
    }

    void set_count(std::size_t count) {
        list->set_count(count);
        show_selection();
    }

    std::optional<std::size_t> run() {
        return ShowModal() == wxID_OK ? list->selection() : std::nullopt;
    }

    RecordList* const list;
    wxSizer* const side;
    wxSizer* const buttons;

private:
    void show_selection() {
        const FoundGame found = list->selection() ? game_(*list->selection()) : FoundGame();
        Scene scene = found.record ? scene_of(found.record->line().game) : Scene();
        scene.coordinates = false;
        preview_->show(std::move(scene));
        problem_->set_text(tr(found.error));
        open_->Enable(found.record.has_value());
    }

    std::function<FoundGame(std::size_t)> game_;
    BoardView* preview_;
    WrappedText* problem_;
    wxButton* open_;
};

std::vector<wxString> game_row(const Shell& shell, const wxString& first, const Record& record,
                               Stone person = Stone::none) {
    const auto name = [person](const std::string& recorded, Stone side) {
        return side == person ? tr("You") : to_wx(recorded);
    };
    const Message result = stated_result_sentence(record.outcome());
    return {first, name(record.header.black, Stone::black), name(record.header.white, Stone::white),
            result.empty() ? tr("Unfinished") : shell.stage.words(result),
            std::to_string(record.line().game.moves().size())};
}

wxString record_against_each(const std::vector<HistoryEntry>& entries) {
    wxString text;
    for (const Tally& tally : tally_opponents(entries)) {
        text << tr("Against {0}: won {1}, drawn {2}, lost {3}", tally.opponent, tally.wins,
                   tally.draws, tally.losses)
             << '\n';
    }
    return text.empty() ? tr("You have not finished a game against the computer yet.")
                        : text.Trim();
}

} // namespace

std::optional<std::size_t> choose_game(const Shell& shell, const wxString& title,
                                       const std::vector<FoundGame>& games) {
    GameDialog dialog(
        shell, title, {tr("Game"), 80}, [&games](std::size_t index) { return games[index]; },
        [&](std::size_t index) -> std::vector<wxString> {
            const wxString number = std::to_string(index + 1);
            if (!games[index].record) {
                return {number, {}, {}, tr("Cannot be read")};
            }
            return game_row(shell, number, *games[index].record);
        });
    dialog.set_count(games.size());
    return dialog.run();
}

std::optional<HistoryEntry> browse_history(const Shell& shell, std::vector<HistoryEntry> entries) {
    GameDialog dialog(
        shell, tr("History"), {tr("Date"), 140},
        [&entries](std::size_t index) { return FoundGame{entries[index].record}; },
        [&](std::size_t index) {
            const HistoryEntry& entry = entries[index];
            const wxDateTime added(static_cast<time_t>(entry.added.time_since_epoch().count()));
            std::vector<wxString> row =
                game_row(shell, added.Format("%Y-%m-%d %H:%M"), entry.record, entry.person);
            if (entry.kept) {
                row[result_column] = tr("Put aside");
            }
            return row;
        });
    auto* tallies =
        new wxTextCtrl(&dialog, wxID_ANY, record_against_each(entries), wxDefaultPosition,
                       wxDefaultSize, wxTE_MULTILINE | wxTE_READONLY);
    set_accessible_name(*tallies, tr("Your record"));
    dialog.side->Add(tallies, wxSizerFlags(1).Expand());
    const auto delete_selection = [&] {
        const std::optional<std::size_t> index = dialog.list->selection();
        if (!index || !confirm(&dialog, tr("Delete this game?"), tr("It cannot be brought back."),
                               tr("Delete"))) {
            return;
        }
        try {
            shell.session.history().remove(entries[*index].id);
            entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(*index));
            dialog.set_count(entries.size());
            tallies->ChangeValue(record_against_each(entries));
        } catch (const Error& error) {
            wxMessageBox(tr(error.reason()), tr("History"), wxOK | wxICON_ERROR, &dialog);
        }
    };
    dialog.buttons->Prepend(button(&dialog, tr("Delete…"), delete_selection));
    dialog.set_count(entries.size());
    const std::optional<std::size_t> index = dialog.run();
    return index ? std::optional(entries[*index]) : std::nullopt;
}

} // namespace cinque::gui
