#include "app/gui/play/play_panel.hpp"

#include "app/gui/play/endings.hpp"
#include "app/gui/play/play_menus.hpp"
#include "app/gui/play/set_up_menu.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/play/opening_words.hpp"
#include "core/play/status.hpp"
#include "core/players/ladder.hpp"
#include "core/records/move_times.hpp"
#include "core/records/movers.hpp"
#include "core/records/swap2_record.hpp"
#include "core/session/result_words.hpp"

#include <wx/numformatter.h>
#include <wx/sizer.h>

#include <algorithm>
#include <string>
#include <utility>

namespace cinque::gui {
namespace {

constexpr std::array paces_ms{3000, 2000, 1200, 800, 500, 300, 150, 60, 0};
constexpr int panel_gap = 6;
constexpr int least_height_for_thinking = 630;

Tone tone_of(PersonalResult result) {
    const Tone unless_won = result == PersonalResult::draw ? Tone::even : Tone::quiet;
    return result == PersonalResult::win ? Tone::good : unless_won;
}

// The time that a move took, or else whether it was an opening stone.
Message fact_about(const GameTree& tree, std::size_t opening_stones, std::size_t index) {
    constexpr Milliseconds least_shown{50};
    const std::optional<Milliseconds> time =
        time_taken(tree.record(), tree.line().nodes[index + 1]);
    if (time >= least_shown) {
        return message(
            "{0} s", from_wx(wxNumberFormatter::ToString(static_cast<double>(time->count()) / 1000,
                                                         1, wxNumberFormatter::Style_None)));
    }
    return index < opening_stones ? message("opening") : Message();
}

// Whether the move has alternatives, and its comment or else what is known of it.
wxString remark_on(const Session& session, std::size_t swap2_stones, std::size_t index) {
    const GameTree& tree = session.tree();
    const std::size_t laid_out = opening_moves(tree.record());
    const bool branches =
        session.shows_variations() && tree.record().variations(tree.line().nodes[index]).size() > 1;
    const wxString comment = to_wx(tree.line().comments[index + 1]).BeforeFirst('\n').Left(40);
    if (!comment.empty() && index >= laid_out) {
        return (branches ? "+ " : "") + comment;
    }
    // Before a time, the mark would read as an increment.
    return tr(fact_about(tree, std::max(laid_out, swap2_stones), index)) + (branches ? " +" : "");
}

// An empty board with the word across it, if it fits.
Scene pause_sign(int size) {
    const wxString word = tr("PAUSED");
    const int length = static_cast<int>(word.length());
    Scene scene{.size = size};
    for (int index = 0; index < length && length <= size; ++index) {
        scene.marks.push_back({{(size - length) / 2 + index, size / 2},
                               Shape::solid_badge,
                               Ink::hint,
                               from_wx(word.Mid(static_cast<std::size_t>(index), 1))});
    }
    return scene;
}

void add_turn_button(wxSizer& row, wxButton& control) {
    const int gap = row.IsEmpty() ? 0 : control.FromDIP(panel_gap);
    row.Add(&control, wxSizerFlags(1).Border(wxLEFT, gap));
}

} // namespace

bool is_held(const Table& table) {
    // A person's clock runs again as soon as they are back from looking at earlier moves.
    return (table.is_paused() && (!table.is_clock_running() || table.thinking_since())) ||
           table.fault();
}

bool can_pause(const Table& table) {
    return table.seats().mode() == Mode::computers || table.is_against_the_clock() ||
           (is_held(table) && table.is_playable() && !table.awaits_human());
}

void toggle_pause(Table& table) {
    is_held(table) ? table.resume() : table.pause();
}

bool can_step(const Table& table) {
    return table.seats().mode() == Mode::computers && table.is_playable();
}

PlayPanel::PlayPanel(Shell& shell, const std::function<void()>& manage_players)
    : Activity(shell.stage.side()), shell_(shell),
      mode_(new MenuButton(this, tr("Way to play"), TextStyle::plain,
                           [&shell] { return mode_entries(shell); })),
      draws_(new Label(this, {}, TextStyle::muted)),
      cards_{new PlayerCard(this, shell, manage_players),
             new PlayerCard(this, shell, manage_players)},
      status_(new WrappedText(this, {}, 2)),
      moves_(new MoveList(this,
                          [&shell](std::size_t cursor, bool clicked) {
                              shell.session.table().go_to(cursor);
                              if (clicked) {
                                  shell.stage.board().SetFocus();
                              }
                          })),
      undo_(button(this, tr("Undo"), [this] { undo(); })),
      redo_(button(this, tr("Redo"), [this] { redo(); })),
      hint_(button(this, tr("Hint"), [this] { hint(); })),
      set_up_(new MenuButton(this, tr("Set-up"), TextStyle::note,
                             [&shell] { return set_up_entries(shell); })) {
    status_->SetName("status");
    lay_out();
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        const bool has_room = event.GetSize().y >= FromDIP(least_height_for_thinking);
        if (std::exchange(has_room_, has_room) == has_room) {
            return;
        }
        for (PlayerCard* card : cards_) {
            card->set_room_for_thought(has_room);
        }
        if (table()->shows_thinking()) {
            refresh(status_->text());
        }
    });
}

View PlayPanel::view() {
    if (table()->is_on_break()) {
        return {pause_sign(game().board().size()), status_sentences(*table())};
    }
    const GameTree& tree = shell_.session.tree();
    View view = view_of(*table(), shell_.session.settings().move_numbers);
    // In a live game a stray turn of the wheel must not take moves back.
    view.wheel_steps = !shell_.session.is_played() || tree.is_over() || game().can_redo();
    add_markup(view.scene, tree.record(), tree.line());
    letter_variations(view.scene, shown_variations());
    if (tree.is_over()) {
        add_ending(view);
    }
    return view;
}

bool PlayPanel::forbids_help() const {
    return shell_.session.table().is_on_break() || shell_.session.table().is_serious();
}

void PlayPanel::refresh(const wxString& status) {
    // As at a table, the opponent is across from the person.
    const Seats& seats = table()->seats();
    const Stone upper = seats.mode() == Mode::against_computer ? opponent(seats.human_side())
                                                               : seats.starting_side(Stone::black);
    cards_[0]->show(upper);
    cards_[1]->show(opponent(upper));
    status_->set_text(status);
    status_->Show(!status.empty());
    refresh_heading();
    refresh_choices();
    refresh_moves();
    refresh_comment();
    refresh_opinions();
    refresh_buttons();
    refresh_pace();
    refresh_set_up();
    Layout();
}

void PlayPanel::choose(Point point) {
    for (const Variation& variation : shown_variations()) {
        if (variation.point == point && !table()->awaits_human()) {
            table()->browse([&variation](GameTree& tree) { tree.follow(variation.node); });
            return;
        }
    }
    table()->play(point);
}

void PlayPanel::step(int moves) {
    if (!table()->is_on_break()) {
        table()->go_by(moves);
    }
}

bool PlayPanel::take_key(int key) {
    return choices_ != nullptr && choices_->take_key(key);
}

void PlayPanel::leave() {
    if (table()->seats().mode() == Mode::computers || table()->is_against_the_clock()) {
        table()->pause();
    }
}

void PlayPanel::offer_players(Stone side) {
    cards_.at(cards_[0]->side() == side ? 0 : 1)->offer_players();
}

std::vector<Variation> PlayPanel::shown_variations() const {
    const Session& session = shell_.session;
    return session.shows_variations() ? session.tree().variations() : std::vector<Variation>();
}

void PlayPanel::add_ending(View& view) {
    Session& session = shell_.session;
    ResultCard card = result_card(session);
    view.status.clear();
    view.ending = std::move(card.title);
    view.ending_details = std::move(card.details);
    view.ending_tone = tone_of(card.result);
    if (!session.is_played()) {
        return;
    }
    const Seats& seats = table()->seats();
    if (seats.mode() == Mode::against_computer && card.result == PersonalResult::win) {
        const Stone side = opponent(seats.human_side());
        if (const std::optional<PlayerChoice> next = next_level(
                ladder_of(shell_.players.catalogue().players()), *seats.of(side).player)) {
            const auto play_next = [this, side, player = *next] {
                choose_opponent(shell_, side, player);
                // A result that was counted before an earlier line was tried starts no game itself.
                if (shell_.session.tree().is_over()) {
                    shell_.stage.new_game();
                }
            };
            view.ending_actions.push_back({tr("Play {0}", player_name(*next)), play_next});
        }
    }
    view.ending_actions.push_back({tr("Rematch"), [this] { shell_.stage.new_game(); }});
}

void PlayPanel::lay_out() {
    const int gap = FromDIP(panel_gap);
    auto* heading_row = new wxBoxSizer(wxHORIZONTAL);
    heading_row->Add(mode_, wxSizerFlags().CentreVertical());
    heading_row->AddStretchSpacer();
    heading_row->Add(draws_, wxSizerFlags().CentreVertical().Border(wxRIGHT, gap));
    auto* status_row = new wxBoxSizer(wxHORIZONTAL);
    status_row->Add(status_, wxSizerFlags(1).Border(wxLEFT | wxRIGHT | wxTOP, gap));
    middle_ = new wxBoxSizer(wxVERTICAL);
    middle_->Add(moves_, wxSizerFlags(2).Expand());
    buttons_ = new wxBoxSizer(wxHORIZONTAL);
    for (wxButton* control : {undo_, redo_, hint_}) {
        add_turn_button(*buttons_, *control);
    }
    speed_row_ = new wxBoxSizer(wxHORIZONTAL);

    const wxSizerFlags row = wxSizerFlags().Expand().Border(wxTOP, gap);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(heading_row, wxSizerFlags().Expand());
    column->Add(cards_[0], row);
    column->Add(cards_[1], row);
    column->Add(ending_place(), wxSizerFlags().Expand());
    column->Add(status_row, row);
    column->Add(middle_, wxSizerFlags(row).Proportion(1));
    column->Add(buttons_, row);
    column->Add(speed_row_, row);
    column->Add(set_up_, wxSizerFlags().Border(wxTOP, gap));
    SetSizer(column);
}

void PlayPanel::refresh_heading() {
    const Session& session = shell_.session;
    const int draws = session.score().draws;
    set_label(*draws_, tr(plural_message("{0} draw", "{0} draws", draws)));
    draws_->Show(session.is_played() && draws > 0);
    mode_->set_text(mode_name(table()->seats().mode()),
                    FromDIP(Stage::side_width) - (draws_->IsShown() ? draws_->GetBestSize().x : 0));
}

void PlayPanel::refresh_buttons() {
    const bool is_timed = table()->clock(Stone::black).has_value();
    const bool pauses = can_pause(*table());
    const bool serious = table()->is_serious();
    if ((pauses || is_timed || serious) && pause_ == nullptr) {
        draw_ = button(this, tr("Offer Draw"), [this] { offer_draw(shell_); });
        resign_ = button(this, tr("Resign"), [this] { resign(shell_); });
        pause_ = button(this, tr("Pause"), [this] { toggle_pause(*table()); });
        step_ = button(this, tr("Step"), [this] { table()->step(); });
        for (wxButton* control : {draw_, resign_, pause_, step_}) {
            control->MoveBeforeInTabOrder(set_up_);
            buttons_->Add(control, wxSizerFlags(1).Border(wxLEFT, FromDIP(panel_gap)));
        }
        buttons_->GetItem(draw_)->SetBorder(0); // It shows only in place of Undo.
    }
    const bool computers = table()->seats().mode() == Mode::computers;
    const auto update = [](wxButton* control, bool is_shown, bool is_enabled) {
        if (control != nullptr) {
            control->Show(is_shown);
            control->Enable(is_enabled);
            fit_to_label(*control); // They share the row evenly, unless a long word needs more.
        }
    };
    if (pause_ != nullptr) {
        const wxString go_on = table()->is_on_break() ? tr("Resume") : tr("Play");
        set_label(*pause_, pauses && is_held(*table()) ? go_on : tr("Pause"));
    }
    update(undo_, !serious, can_undo());
    update(redo_, !serious, can_redo());
    update(hint_, !serious && !computers && (!pauses || is_timed) && !table()->is_on_break(),
           table()->awaits_human() && can_hint());
    update(draw_, serious, shell_.session.can_offer_draw());
    update(resign_, serious, shell_.session.can_resign());
    update(pause_, pauses || is_timed, pauses);
    update(step_, computers, can_step(*table()));
}

void PlayPanel::refresh_choices() {
    if (choices_ == nullptr && !table()->choices().empty()) {
        choices_ = new ChoiceButtons(this, shell_);
        choices_->MoveBeforeInTabOrder(moves_);
        middle_->Prepend(choices_, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(panel_gap)));
    }
    if (choices_ != nullptr) {
        choices_->refresh();
    }
    // The buttons and the result's card need the room in a low window.
    const bool is_crowded =
        !table()->choices().empty() || (!has_room_ && table()->tree().is_over());
    const wxString made = is_crowded ? wxString() : shell_.stage.words(choices_so_far(*table()));
    if (choices_made_ == nullptr && !made.empty()) {
        choices_made_ = new WrappedText(this, {}, 1, TextStyle::note);
        choices_made_->SetName("choices");
        middle_->Prepend(choices_made_,
                         wxSizerFlags().Expand().Border(wxALL & ~wxTOP, FromDIP(panel_gap)));
    }
    if (choices_made_ != nullptr) {
        choices_made_->set_text(made);
        choices_made_->Show(!made.empty());
    }
}

void PlayPanel::refresh_moves() {
    const Session& session = shell_.session;
    std::vector<ListedMove> moves;
    const std::optional<RecordedSwap2> opening =
        swap2_of(session.tree().record(), session.tree().last_node());
    const auto swap2_stones =
        static_cast<std::size_t>(opening ? opening->state.opening_stones() : 0);
    const std::size_t listed = table()->is_on_break() ? 0 : game().moves().size();
    moves.reserve(listed);
    for (std::size_t index = 0; index < listed; ++index) {
        moves.push_back({{game().moves()[index], game().mover(index)},
                         index >= game().cursor() && session.is_played(),
                         remark_on(session, swap2_stones, index)});
    }
    moves_->set_headings(shell_.stage.words(message("{0}", Stone::black)),
                         shell_.stage.words(message("{0}", Stone::white)));
    moves_->show(std::move(moves), std::min(game().cursor(), listed));
}

void PlayPanel::refresh_set_up() {
    const int room = FromDIP(Stage::side_width);
    wxString line;
    for (const wxString& part : set_up_summary(shell_)) {
        const wxString longer = line.empty() ? part : line + to_wx(" · ") + part;
        line = set_up_->fits(longer, room) ? longer : line;
    }
    set_up_->set_text(line, room);
}

void PlayPanel::refresh_pace() {
    const bool computers = table()->seats().mode() == Mode::computers;
    if (computers && speed_ == nullptr) {
        speed_row_->Add(new Label(this, tr("Speed")), wxSizerFlags().CentreVertical().Border(
                                                          wxLEFT, FromDIP(FlatButton::padding)));
        speed_ = new wxSlider(this, wxID_ANY, 0, 0, static_cast<int>(paces_ms.size()) - 1);
        speed_->MoveBeforeInTabOrder(set_up_);
        set_accessible_name(*speed_, tr("Speed"));
        speed_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) {
            const int pace = paces_ms.at(static_cast<std::size_t>(speed_->GetValue()));
            shell_.session.change_settings([pace](Settings& all) { all.setup.pace_ms = pace; });
        });
        speed_row_->Add(speed_, wxSizerFlags(1).CentreVertical());
    }
    const int pace = shell_.session.settings().setup.pace_ms;
    const auto slower = std::ranges::count_if(paces_ms, [pace](int other) { return other > pace; });
    if (speed_ != nullptr && speed_->GetValue() != slower) {
        speed_->SetValue(static_cast<int>(slower));
    }
    GetSizer()->Show(speed_row_, computers);
}

void PlayPanel::refresh_opinions() {
    const std::vector<Thought> thoughts = table()->thoughts();
    // Players that report only a forced win would leave the graph all but empty.
    const bool is_shown = has_room_ && std::ranges::any_of(thoughts, [](const Thought& thought) {
                              return thought.report && thought.report->proven == 0;
                          });
    // The graph counts from a move of Black's.
    const std::size_t offset = game().mover(0) == Stone::black ? 0 : 1;
    if (is_shown && opinions_ == nullptr) {
        opinions_ = new OpinionGraph(this, false, [this](std::size_t moves) {
            const std::size_t skipped = game().mover(0) == Stone::black ? 0 : 1;
            table()->go_to(moves - std::min(moves, skipped));
        });
        middle_->Prepend(opinions_, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(panel_gap)));
    }
    if (opinions_ != nullptr) {
        opinions_->Show(is_shown);
    }
    if (is_shown) {
        opinions_->set_crosses_and_circles(shell_.stage.theme().on_paper);
        opinions_->show(thoughts, offset, game().cursor() + offset);
    }
}

void PlayPanel::refresh_comment() {
    const std::vector<std::string>& comments = shell_.session.tree().line().comments;
    const bool has_comments =
        std::ranges::any_of(comments, [](const std::string& text) { return !text.empty(); });
    if (comment_ == nullptr) {
        if (!has_comments) {
            return;
        }
        comment_ = new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                  wxTE_MULTILINE | wxTE_READONLY);
        comment_->MoveAfterInTabOrder(moves_);
        set_accessible_name(*comment_, tr("Comment"));
        comment_->SetMinSize(FromDIP(wxSize(100, 40)));
        middle_->Add(comment_, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(panel_gap)));
    }
    comment_->Show(has_comments);
    const wxString text = to_wx(comments[game().cursor()]);
    if (comment_->GetValue() != text) {
        comment_->ChangeValue(text);
    }
}

} // namespace cinque::gui
