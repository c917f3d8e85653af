#include "app/gui/explorer/explorer_view.hpp"

#include "app/gui/explorer/explorer_rows.hpp"
#include "app/gui/explorer/places_dialog.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/session/stored_game.hpp"
#include "core/session/study_words.hpp"
#include "core/study/edits.hpp"
#include "core/study/explorer/exploration_words.hpp"
#include "core/system/folders.hpp"
#include "core/system/input.hpp"

#include <wx/sizer.h>
#include <wx/statline.h>
#include <wx/weakref.h>

#include <utility>
#include <vector>

namespace cinque::gui {

ExplorerView::ExplorerView(wxWindow* parent, Shell& shell, GameFiles& files)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, parent->GetSize()), shell_(shell), files_(files),
      back_(new FlatButton(this, tr("Back to your own game"), TextStyle::strong,
                           [this] { go_back(); })),
      summary_(new WrappedText(this, {}, 2)),
      moves_(new RowList(this, tr("Moves played"), shell.stage.board(), move_rows())),
      games_(new RowList(this, tr("Games found"), shell.stage.board(), game_rows())),
      places_(
          new FlatButton(this, tr("Where to look"), TextStyle::muted, [this] { choose_places(); })),
      problems_(new FlatButton(this, tr("What could not be read"), TextStyle::strong,
                               [this] { choose_places(); })) {
    SetName("explorer");
    summary_->SetName("explorer summary");
    places_->set_symbol(Symbol::pencil);
    back_->Hide();
    problems_->Hide();
    lay_out();
    // No event tells a window that one of its parents has been shown.
    Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
        event.Skip();
        follow_board();
    });
    shell.stage.decorate([self = wxWeakRef(this)](View& view) {
        if (self && self->marked_ && self->IsShownOnScreen() &&
            self->position_ == self->shell_.stage.activity().game().position()) {
            view.scene.marks.push_back({*self->marked_, Shape::corners, Ink::hint});
        }
    });
}

ExplorerView::GameStamp ExplorerView::current_stamp() const {
    const CurrentGame& game = shell_.session.current();
    return {game.id, game.state == GameState::counted, game.file ? game.file->file : Path(),
            game.file ? game.file->checksum : 0};
}

RowList::Rows ExplorerView::move_rows() {
    return {.draw =
                [this](wxDC& dc, const wxRect& place, std::size_t row) {
                    draw_move_row(dc, place, found_.moves.at(row), shell_.stage.theme());
                },
            .describe =
                [this](std::size_t row) {
                    return describe_move(found_.moves.at(row), shell_.stage.theme());
                },
            .take = [this](std::size_t row) { shell_.stage.choose(found_.moves.at(row).point); },
            .pointed = [this] { mark_pointed_move(); }};
}

RowList::Rows ExplorerView::game_rows() {
    const auto texts = [this](std::size_t row) {
        return game_row(*explorer_, found_.games.at(row), shell_.stage.theme());
    };
    return {.lines = 2,
            .draw =
                [this, texts](wxDC& dc, const wxRect& place, std::size_t row) {
                    draw_game_row(dc, place, texts(row), is_on_board(found_.games.at(row)));
                },
            .describe =
                [texts](std::size_t row) {
                    const GameRow game = texts(row);
                    return (game.players + '\n' + game.details + '\n' + game.file).Trim();
                },
            .take = [this](std::size_t row) { reopen(found_.games.at(row)); }};
}

void ExplorerView::lay_out() {
    auto* const foot = new wxBoxSizer(wxHORIZONTAL);
    foot->Add(places_);
    foot->AddStretchSpacer();
    foot->Add(problems_);
    auto* const column = new wxBoxSizer(wxVERTICAL);
    column->Add(back_, wxSizerFlags().Border(wxTOP, FromDIP(2)));
    column->Add(summary_, wxSizerFlags().Expand().Border(wxALL, FromDIP(RowList::margin)));
    column->Add(new wxStaticLine(this), wxSizerFlags().Expand());
    column->Add(moves_, wxSizerFlags(4).Expand());
    column->Add(new wxStaticLine(this), wxSizerFlags().Expand());
    column->Add(games_, wxSizerFlags(5).Expand());
    column->Add(new wxStaticLine(this), wxSizerFlags().Expand());
    column->Add(foot, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, FromDIP(2)));
    SetSizer(column);
}

void ExplorerView::start() {
    Session& session = shell_.session;
    explorer_.emplace(ExplorerNeeds{
        shell_.executor, session.saves(), user_config_folder(), session.history().folder(),
        [this](const Message& text) { shell_.stage.notify(text); },
        [](const Record& record) { return is_put_aside(stored_fields(record)); }});
    explorer_changes_ = explorer_->listen([this] {
        // Word of progress brings no other games.
        explorer_->games_read() > 0 ? show_state() : look_up();
    });
    saves_ = session.saves().listen([this] {
        if (std::exchange(awaits_saves_, false)) {
            explorer_->refresh();
        }
    });
}

void ExplorerView::follow_board() {
    const bool was_on_screen = std::exchange(is_on_screen_, IsShownOnScreen());
    if (!is_on_screen_) {
        if (was_on_screen) {
            explorer_->cancel_reopening(); // It would replace whatever the user has gone on to.
        }
        return;
    }
    if (!explorer_) {
        start();
    }
    if (GameStamp stamp = current_stamp(); stamp != stamp_) {
        if (stamp.id != stamp_.id) {
            left_.reset();
            visited_.reset();
        }
        stamp_ = std::move(stamp);
        awaits_saves_ = true;
        explorer_->cancel_reopening();
        explorer_->set_open_file(shell_.session.current().file);
    } else if (!was_on_screen) {
        explorer_->refresh();
    } else if (position_ != shell_.stage.activity().game().position()) {
        explorer_->cancel_reopening();
        look_up();
    }
}

void ExplorerView::look_up() {
    const Position& position = shell_.stage.activity().game().position();
    Exploration found = explorer_->look_up(position);
    // Otherwise the lists stay where the user has scrolled them.
    const bool is_new = position_ != position || found.games != found_.games;
    position_ = position;
    found_ = std::move(found);
    if (is_new) {
        games_->reset(found_.games.size());
        moves_->reset(found_.moves.size());
    }
    show_state();
}

void ExplorerView::show_state() {
    const Explorer& explorer = *explorer_;
    std::vector<Message> summary = exploration_summary(found_);
    if (explorer.is_reopening()) {
        summary = {message("Opening the game…")};
    } else if (explorer.game_count() == 0) {
        summary = {explorer.is_reading()
                       ? message("Reading your games…")
                       : message("There are no games to look in yet. Play some, or add a file or "
                                 "a folder below.")};
    }
    if (!explorer.is_reopening() && explorer.game_count() > 0 && found_.games.empty()) {
        summary.push_back(message("You can add more games below."));
    }
    summary_->set_text(shell_.stage.words(summary, '\n'));
    const int room = FromDIP(Stage::side_width);
    const std::size_t problems = explorer.problems().size();
    problems_->set_text(tr(plural_message("{0} problem", "{0} problems", problems)), room);
    problems_->Show(problems > 0 && explorer.games_read() == 0);
    places_->set_text(
        explorer.games_read() > 0 ? tr(reading_status(explorer)) : tr("Where to Look"), room);
    back_->Show(left_.has_value());
    if (left_) {
        back_->set_text(left_->file ? tr("‹ Back to {0}", file_title(*left_))
                                    : tr("‹ Back to your own game"),
                        room - FromDIP(RowList::margin));
    }
    games_->Refresh();
    Layout();
}

void ExplorerView::mark_pointed_move() {
    const std::optional<std::size_t> row = moves_->pointed_row();
    const auto point = row ? std::optional(found_.moves.at(*row).point) : std::nullopt;
    if (std::exchange(marked_, point) != point) {
        shell_.stage.refresh();
    }
}

void ExplorerView::choose_places() {
    if (explorer_) {
        choose_search_places(&shell_.frame, *explorer_);
    }
}

void ExplorerView::reopen(const ExploredGame& found) {
    Session& session = shell_.session;
    // The game on the board keeps its edits, and is not read again.
    if (const std::optional<GameSource>& source = session.current().file;
        source && source->index == found.game->place &&
        would_overwrite(source->file, explorer_->file_of(found))) {
        if (const auto match = find_position(session.tree().record(), position_.value())) {
            session.table().browse([&match](GameTree& tree) { tree.follow(match->node); });
        } else {
            shell_.stage.notify(
                message("Your unsaved edits have taken that line out of this game."));
        }
        return;
    }
    explorer_->reopen(found, position_.value(),
                      [this, is_own = explorer_->is_from_history(found)](ReopenedGame game) {
                          open(std::move(game), is_own);
                      });
    show_state();
}

bool ExplorerView::is_on_board(const ExploredGame& found) const {
    const std::optional<GameSource>& source = shell_.session.current().file;
    const std::pair<Path, std::size_t> game(explorer_->file_of(found), found.game->place);
    return source ? game == std::pair(source->file, source->index) : game == visited_;
}

void ExplorerView::go_back() {
    if (!left_) {
        return;
    }
    const CurrentGame& game = *left_;
    if (game.state == GameState::unsaved) {
        // As from the history, where it has gone meanwhile.
        shell_.session.reopen({.id = game.id,
                               .record = game.tree.record(),
                               .person = game.own_side,
                               .file = game.file});
        shell_.session.table().browse([&game](GameTree& tree) { tree.follow(game.tree.node()); });
    } else {
        files_.open_at(game.tree.record(), game.tree.node(), game.file);
    }
    follow_board();
}

// A turned game, or one of the history's, opens as a copy: saving it must not change its file.
void ExplorerView::open(ReopenedGame game, bool is_from_history) {
    const bool is_turned = game.match.symmetry != Symmetry::identity;
    apply_edit(game.record, turn_game(game.record, game.match.symmetry));
    drop_stored_fields(game.record);
    if (!left_) {
        left_ = shell_.session.current();
    }
    visited_ = {game.source.file, game.source.index};
    files_.open_at(std::move(game.record), game.match.node,
                   is_turned || is_from_history ? std::nullopt : std::optional(game.source));
    if (is_turned) {
        shell_.stage.notices().post({tr("This is a copy of the game, turned or mirrored to match "
                                        "the board. Its comments still name the old points."),
                                     {},
                                     "record"});
    }
    stamp_ = current_stamp(); // The file that was open stays among the places.
    awaits_saves_ = true;
    look_up();
}

} // namespace cinque::gui
