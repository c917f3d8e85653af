#include "app/gui/match/game_viewer.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/report/findings.hpp"
#include "core/arena/report/swap2_words.hpp"
#include "core/game/notation.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <span>
#include <utility>

namespace cinque::gui {
namespace {

Message caption_of(const PlayedGame& game, std::size_t cursor) {
    if (cursor < game.moves.size() || game.result == Result::unfinished) {
        return message("Game {0}, move {1}", game.number, cursor);
    }
    return message("Game {0}: {1}", game.number, describe_result(game.result, game.forfeit_kind()));
}

} // namespace

GameViewer::GameViewer(wxWindow* parent, const Theme& theme, MatchTerms terms)
    : wxPanel(parent), terms_(std::move(terms)), schedule_(terms_), caption_(new WrappedText(this)),
      board_(new BoardView(this, theme)), cards_{make_card(Stone::black), make_card(Stone::white)},
      graph_(new OpinionGraph(this, theme.on_paper, [this](std::size_t move) { go_to(move); })),
      slider_(new wxSlider(this, wxID_ANY, 0, 0, 1)),
      live_(button(this, tr("Watch Live"), [this] { follow_live(); })) {
    caption_->SetName("game caption");
    board_->show({.size = terms_.plan.size});
    set_accessible_name(*board_, tr("Live game"));
    set_accessible_name(*slider_, tr("Move"));
    slider_->Disable();
    slider_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) {
        go_to(static_cast<std::size_t>(slider_->GetValue()));
    });

    const int gap = FromDIP(6);
    auto* cards = new wxGridSizer(2, 0, gap);
    for (const PlayerCard& player : cards_) {
        cards->Add(player.card, wxSizerFlags().Expand());
    }
    auto* steps = new wxBoxSizer(wxHORIZONTAL);
    steps->Add(slider_, wxSizerFlags(1).Centre());
    steps->Add(live_, wxSizerFlags().Centre().Border(wxLEFT, gap));
    const wxSizerFlags below = wxSizerFlags().Expand().Border(wxTOP, gap);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(caption_, wxSizerFlags().Expand());
    column->Add(board_, wxSizerFlags(below).Proportion(1));
    column->Add(cards, below);
    column->Add(graph_, below);
    column->Add(steps, below);
    SetSizer(column);
}

GameViewer::PlayerCard GameViewer::make_card(Stone side) {
    auto* card = new Card(this);
    const PlayerCard made{card, new WrappedText(card, {}, 1, TextStyle::strong),
                          new ThoughtView(card, 4)};
    made.name->SetForegroundColour(opinion_colour(side)); // The key to the graph.
    made.thought->SetName(side == Stone::black ? "black's thought" : "white's thought");
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(made.name, wxSizerFlags().Expand().Border(wxALL & ~wxBOTTOM, FromDIP(7)));
    column->Add(made.thought, wxSizerFlags().Expand().Border(wxALL & ~wxTOP, FromDIP(7)));
    card->SetSizer(column);
    return made;
}

void GameViewer::show_live(const std::optional<LiveGame>& live, bool is_playing) {
    const bool was_playing = std::exchange(is_playing_, is_playing);
    live_->Enable(is_playing && !follows_live_);
    if (live && follows_live_ && (is_playing || was_playing || shown_.game.number == 0)) {
        shown_ = *live;
        cursor_ = shown_.game.moves.size();
        draw();
    }
}

void GameViewer::replay(PlayedGame game) {
    shown_ = {std::move(game)};
    go_to(shown_.game.moves.size());
}

void GameViewer::go_to(std::size_t cursor) {
    if (shown_.game.number > 0) {
        follows_live_ = false;
        cursor_ = std::min(cursor, shown_.game.moves.size());
        draw();
    }
}

void GameViewer::draw() {
    const PlayedGame& game = shown_.game;
    const std::span<const Point> moves(game.moves.data(), cursor_);
    caption_->set_text(tr(caption_of(game, cursor_), board_->theme().on_paper));
    board_->show(scene_of(cinque::replay(moves, terms_.plan.size, terms_.plan.rule)));
    graph_->show(game.thoughts, game.opening_length, cursor_);
    slider_->Enable();
    slider_->SetRange(0, std::max(static_cast<int>(game.moves.size()), 1));
    slider_->SetValue(static_cast<int>(cursor_));
    for (const Stone side : {Stone::black, Stone::white}) {
        draw_card(side, game.seats(schedule_));
    }
}

void GameViewer::draw_card(Stone side, const ScheduledGame& scheduled) {
    const PlayedGame& game = shown_.game;
    const PlayerCard& player = cards_[side == Stone::black ? 0 : 1];
    const bool is_to_move = (cursor_ % 2 == 0) == (side == Stone::black);
    const bool is_at_end = cursor_ == game.moves.size();
    const bool is_thinking =
        is_to_move && follows_live_ && is_playing_ && game.result == Result::unfinished;
    const std::size_t entrant = scheduled.entrant_with(side);
    const std::string& name = terms_.entrants[entrant].name;
    const bool has_colour = !terms_.plan.is_swap2() || game.result != Result::unfinished ||
                            opening_after(game.swap2).is_done();
    player.name->set_text(tr(has_colour ? message("{0}: {1}", side, name) : verbatim(name),
                             board_->theme().on_paper));
    const Tone at_rest = is_at_end && winner(game.result) == side ? Tone::good : Tone::plain;
    player.card->set_tone(is_thinking ? Tone::lit : at_rest);
    // The thought behind its latest move on the board.
    const std::ptrdiff_t latest = static_cast<std::ptrdiff_t>(cursor_) -
                                  static_cast<std::ptrdiff_t>(game.opening_length) -
                                  (is_to_move ? 2 : 1);
    if (is_thinking) {
        player.thought->show_report(shown_.report);
    } else if (is_to_move && is_at_end && game.forfeit) {
        player.thought->set_text(tr(game.forfeit->reason));
    } else if (latest >= 0 && latest < std::ssize(game.thoughts)) {
        player.thought->show_thought(game.thoughts[static_cast<std::size_t>(latest)]);
    } else {
        player.thought->set_text(tr(latest_turn_of(entrant), board_->theme().on_paper));
    }
}

// What the entrant last did in the Swap2 opening, as far as it is on the board.
Message GameViewer::latest_turn_of(std::size_t entrant) const {
    const std::span<const OpeningTurn> turns = shown_.game.swap2;
    const ScheduledGame scheduled = schedule_.game(shown_.game.number);
    const std::vector<Message> words = describe_turns(turns, terms_, scheduled);
    Message latest;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        if (scheduled.entrant_as(turns[index].by) == entrant &&
            std::cmp_less_equal(opening_after(turns.first(index + 1)).stones_placed(), cursor_)) {
            latest = words[index];
        }
    }
    return latest;
}

} // namespace cinque::gui
