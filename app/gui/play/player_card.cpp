#include "app/gui/play/player_card.hpp"

#include "app/gui/board/stone_icon.hpp"
#include "app/gui/play/play_menus.hpp"
#include "app/gui/play/set_up_menu.hpp"
#include "app/gui/thinking/opinion_graph.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/play/perfect_seat.hpp"
#include "core/play/status.hpp"
#include "core/session/result_words.hpp"

#include <wx/numformatter.h>
#include <wx/sizer.h>

#include <chrono>
#include <string>
#include <utility>

namespace cinque::gui {
namespace {

constexpr int tick_ms = 100;
constexpr int longest_name = 40;
constexpr double patience_seconds = 1; // The time of a quicker reply is not shown.
// Above the usual time for a move, or Move Now would come and go on every turn.
constexpr double hurry_seconds = 2.5;
// In device-independent pixels.
constexpr int card_stone_side = 38;
constexpr int card_padding = 8;
constexpr int name_indent = FlatButton::padding;

constexpr long shortened_at_end = wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE;

void set_text_and_tip(Label& label, const wxString& text) {
    if (label.GetToolTipText() != text) {
        label.SetLabelText(text);
        label.SetToolTip(text);
    }
}

} // namespace

PlayerCard::PlayerCard(wxWindow* parent, Shell& shell, std::function<void()> manage_players)
    : Card(parent), shell_(shell), manage_players_(std::move(manage_players)),
      stone_(new wxStaticBitmap(this, wxID_ANY, wxBitmapBundle())),
      note_(new Label(this, {}, TextStyle::note, shortened_at_end)),
      wins_(new Label(this, "0", TextStyle::title)), name_row_(new wxBoxSizer(wxHORIZONTAL)),
      note_row_(new wxBoxSizer(wxHORIZONTAL)) {
    stone_->SetMinSize(FromDIP(wxSize(card_stone_side, card_stone_side)));
    note_->SetMinSize({FromDIP(card_stone_side), wxDefaultCoord});
    name_row_->SetMinSize(0, GetCharHeight() + FromDIP(12));
    auto* words = new wxBoxSizer(wxVERTICAL);
    words->Add(name_row_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
    note_row_->Add(note_, wxSizerFlags(1).CentreVertical());
    words->Add(note_row_, wxSizerFlags().Expand().Border(wxLEFT, FromDIP(name_indent)));
    words->AddSpacer(FromDIP(card_padding));
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->AddSpacer(FromDIP(card_padding));
    row->Add(stone_, wxSizerFlags().CentreVertical());
    row->Add(words, wxSizerFlags(1).CentreVertical());
    row->Add(wins_, wxSizerFlags().CentreVertical().Border(wxLEFT, FromDIP(4)));
    row->AddSpacer(FromDIP(2 * card_padding));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(row, wxSizerFlags().Expand());
    SetSizer(column);
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { refresh_thinking(); });
}

void PlayerCard::show(Stone side) {
    const Session& session = shell_.session;
    if (std::exchange(side_, side) != side || !seat().is_human()) {
        is_renaming_ = false;
    }
    const Table& table = session.table();
    const Score score = session.score();
    set_tone(table.is_playable() && table.side_to_act() == side ? Tone::lit : Tone::plain);
    set_label(*wins_, std::to_string(side == first_side(table.seats()) ? score.first_wins
                                                                       : score.second_wins));
    wins_->Show(session.is_played());
    refresh_stone();
    refresh_thinking();
    refresh_name();
    Layout();
}

void PlayerCard::offer_players() {
    if (!seat().is_human()) {
        opponents_->open();
    }
}

const Seat& PlayerCard::seat() const {
    return shell_.session.table().seats().of(side_);
}

bool PlayerCard::is_thinking() const {
    const Table& table = shell_.session.table();
    return table.thinking_since() && table.side_to_act() == side_;
}

std::optional<Report> PlayerCard::report() const {
    const Table& table = shell_.session.table();
    if (is_thinking() && table.live_report()) {
        return table.live_report();
    }
    return seat().is_human() ? std::nullopt : table.last_thought(side_).value_or(Thought()).report;
}

wxString PlayerCard::note() const {
    const Session& session = shell_.session;
    const Table& table = session.table();
    const Mode mode = table.seats().mode();
    const std::optional<Report> thought = has_room_ ? std::nullopt : report();
    Message stones = message("{0}", side_);
    if (table.seats().colours == Colours::open) {
        stones = message("No side yet");
    } else if (shell_.stage.theme().on_paper) {
        stones = side_ == Stone::black ? message("Crosses") : message("Circles");
    }
    const Message claim = perfect_note(table, side_);
    const Message news = claim.empty() && thought ? describe_thought(*thought) : claim;
    wxString text = shell_.stage.words(news.empty() ? stones : news);
    if (table.clock(side_)) {
        return text;
    }
    const wxString separator = to_wx(" · ");
    if (const double seconds = seconds_thought(); seconds >= patience_seconds) {
        const wxString time =
            wxNumberFormatter::ToString(seconds, 1, wxNumberFormatter::Style_None);
        return text + separator + tr("{0} s", from_wx(time));
    }
    if (seat().has_clock() && news.empty() && !(side_ == Stone::black && is_proven_game(table))) {
        text +=
            separator +
            move_time_text(static_cast<int>(seat().move_time.value_or(Milliseconds(0)).count()));
    }
    if (mode == Mode::against_computer && seat().player &&
        session.scores().is_beaten(*seat().player)) {
        text += separator + tr("✓ Beaten");
    }
    if (mode == Mode::two_players && table.seats().colours == Colours::fixed &&
        session.tree().record().header.name_of(side_).empty()) {
        return session.current().origin == GameOrigin::opened ? tr("No name given")
                                                              : tr("Click to add a name");
    }
    return text;
}

double PlayerCard::seconds_thought() const {
    const Table& table = shell_.session.table();
    const std::optional<Instant> since = table.thinking_since();
    return since && seat().has_clock() && table.side_to_act() == side_
               ? std::chrono::duration<double>(shell_.executor.now() - *since).count()
               : -1;
}

void PlayerCard::refresh_stone() {
    const Theme& theme = shell_.stage.theme();
    const bool is_open = shell_.session.table().seats().colours == Colours::open;
    const std::tuple wanted{&theme, side_, is_dark_appearance(), is_open};
    if (std::exchange(drawn_stone_, wanted) != wanted) {
        stone_->SetBitmap(stone_icon(theme, is_open ? Stone::none : side_, card_stone_side));
        set_accessible_name(*stone_, shell_.stage.words(message("{0}", side_)));
        set_accessible_name(*wins_, shell_.stage.words(message("Wins of {0}", side_)));
        note_->SetName(shell_.stage.words(message("About {0}", side_)));
    }
}

void PlayerCard::refresh_name() {
    const Session& session = shell_.session;
    const Seats& seats = session.table().seats();
    const Stage& stage = shell_.stage;
    const int room = FromDIP(Stage::side_width - card_stone_side - 4 * card_padding) -
                     wins_->GetBestSize().x -
                     (move_now_ != nullptr && move_now_->IsShown() ? move_now_->GetMinWidth() : 0);
    if (is_renaming_) {
        use_for_name(*editor_);
    } else if (!seat().is_human()) {
        if (opponents_ == nullptr) {
            opponents_ = new MenuButton(this, tr("Player"), TextStyle::strong, [this] {
                return opponent_entries(shell_, side_, manage_players_);
            });
        }
        opponents_->set_purpose(stage.words(message("Player for {0}", side_)));
        opponents_->set_text(stage.words(seat_name(seats, side_)), room);
        use_for_name(*opponents_);
    } else if (session.current().origin == GameOrigin::opened &&
               seats.mode() == Mode::two_players) {
        if (recorded_ == nullptr) {
            recorded_ = new Label(this, {}, TextStyle::strong, shortened_at_end);
            recorded_->SetMinSize({FromDIP(card_stone_side), wxDefaultCoord});
        }
        const bool is_own = side_ == session.current().own_side;
        set_text_and_tip(*recorded_,
                         is_own
                             ? tr("You")
                             : stage.words(name_in_record(session.tree().record().header, side_)));
        use_for_name(*recorded_);
    } else {
        if (person_ == nullptr) {
            person_ =
                new FlatButton(this, tr("Name"), TextStyle::strong, [this] { begin_renaming(); });
            person_->set_symbol(Symbol::pencil);
        }
        person_->set_purpose(stage.words(message("Name for {0}", side_)));
        person_->set_text(stage.words(seat_name(seats, side_)), room);
        use_for_name(*person_);
    }
}

void PlayerCard::refresh_clock() {
    const std::optional<Clock> time = shell_.session.table().clock(side_);
    if (time && clock_ == nullptr) {
        clock_ = new ClockView(this);
        note_row_->Prepend(clock_, wxSizerFlags().Border(wxRIGHT, FromDIP(4)));
    }
    if (time) {
        clock_->set_name(shell_.stage.words(message("Clock of {0}", side_)));
        if (clock_->show(*time)) {
            Layout();
        }
    } else if (clock_ != nullptr) {
        clock_->ShowItems(false);
    }
}

void PlayerCard::refresh_thinking() {
    const Table& table = shell_.session.table();
    const double seconds = seconds_thought();
    const bool ticks = seconds >= 0 || (is_thinking() && table.shows_thinking()) ||
                       (table.is_clock_running() && table.side_to_act() == side_);
    if (ticks != ticker_.IsRunning()) {
        ticks ? static_cast<void>(ticker_.Start(tick_ms)) : ticker_.Stop();
    }
    refresh_clock();
    set_text_and_tip(*note_, note());
    refresh_thought();
    const bool can_hurry = seconds >= hurry_seconds;
    if (can_hurry && move_now_ == nullptr) {
        move_now_ = new FlatButton(this, tr("Move Now"), TextStyle::note,
                                   [this] { shell_.session.table().move_now(); });
        move_now_->Hide();
        name_row_->AddStretchSpacer();
        name_row_->Add(move_now_, wxSizerFlags().CentreVertical());
    }
    if (move_now_ != nullptr && move_now_->Show(can_hurry)) {
        refresh_name();
        Layout();
    }
}

// It comes with the player's first report and stays, so that the cards do not jump, until the
// result's card needs the room.
void PlayerCard::refresh_thought() {
    const Table& table = shell_.session.table();
    const bool was_shown = thought_ != nullptr && thought_->IsShown();
    const bool is_shown = has_room_ && !table.tree().is_over() && table.shows_thinking() &&
                          !seat().is_human() && (was_shown || report());
    if (is_shown && thought_ == nullptr) {
        thought_ = new ThoughtFigures(this);
        GetSizer()->Add(thought_,
                        wxSizerFlags().Expand().Border(wxALL & ~wxTOP, FromDIP(card_padding)));
    }
    if (is_shown) {
        thought_->SetName(shell_.stage.words(message("Thinking of {0}", side_)));
        thought_->show(report(), opinion_colour(side_));
    }
    if (is_shown != was_shown) {
        thought_->Show(is_shown);
        GetParent()->Layout();
    }
}

void PlayerCard::use_for_name(wxWindow& control) {
    if (control.GetContainingSizer() == nullptr) {
        const bool is_button = &control == opponents_ || &control == person_;
        name_row_->Prepend(&control,
                           wxSizerFlags(is_button ? 0 : 100)
                               .CentreVertical()
                               .Border(wxLEFT, &control == recorded_ ? FromDIP(name_indent) : 0));
    }
    for (wxWindow* other :
         std::initializer_list<wxWindow*>{opponents_, person_, editor_, recorded_}) {
        if (other != nullptr && other != &control) {
            if (other->HasFocus()) {
                shell_.stage.board().SetFocus();
            }
            other->Hide();
        }
    }
    control.Show();
}

void PlayerCard::begin_renaming() {
    if (editor_ == nullptr) {
        editor_ = new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                 wxTE_PROCESS_ENTER);
        editor_->SetMinSize({FromDIP(card_stone_side), name_row_->GetMinSize().y});
        editor_->SetMaxLength(longest_name);
        set_accessible_name(*editor_, tr("Name"));
        editor_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { end_renaming(true); });
        editor_->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
            event.Skip();
            CallAfter([this] { end_renaming(true); });
        });
        editor_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
            event.GetKeyCode() == WXK_ESCAPE ? end_renaming(false) : event.Skip();
        });
    }
    editor_->ChangeValue(to_wx(seat().person));
    editor_->Show();
    editor_->SetFocus();
    editor_->SelectAll();
    is_renaming_ = true;
    show(side_);
}

void PlayerCard::end_renaming(bool keep) {
    if (!std::exchange(is_renaming_, false)) {
        return;
    }
    if (const std::string name = from_wx(editor_->GetValue()); keep && name != seat().person) {
        shell_.session.rename_person(side_, name);
    }
    show(side_);
}

} // namespace cinque::gui
