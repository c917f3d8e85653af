#include "app/gui/play/play_panel.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/play/status.hpp"

#include <wx/sizer.h>

#include <algorithm>

namespace cinque::gui {
namespace {

// In the order of their lists.
constexpr std::array modes{Mode::against_computer, Mode::two_players, Mode::computers};
constexpr std::array starters{Starter::human, Starter::computer, Starter::in_turns};
constexpr std::array paces_ms{3000, 2000, 1200, 800, 500, 300, 150, 60, 0};

template <class Items, class Item>
std::size_t index_of(const Items& items, Item item) {
    return static_cast<std::size_t>(std::find(items.begin(), items.end(), item) - items.begin());
}

bool is_held(const Table& table) {
    return table.is_paused() || table.fault();
}

} // namespace

bool can_pause(const Table& table) {
    return table.seats().mode() == Mode::computers ||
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
      mode_(choice(this, tr("Way to play"),
                   [this](std::size_t index) { shell_.session.choose_mode(modes.at(index)); })),
      seats_{new SeatRow(this, shell, Stone::black, manage_players),
             new SeatRow(this, shell, Stone::white, manage_players)},
      draws_(score_label(this)),
      starter_(
          choice(this, tr("Who starts"),
                 [this](std::size_t index) { shell_.session.choose_starter(starters.at(index)); })),
      board_(new BoardChoices(this, shell)), status_(new WrappedText(this, {}, 3)),
      undo_(button(this, tr("Undo"), [this] { table()->undo(); })),
      redo_(button(this, tr("Redo"), [this] { table()->redo(); })),
      hint_(button(this, tr("Hint"), [this] { hint(); })),
      pause_(button(this, tr("Pause"), [this] { toggle_pause(*table()); })),
      step_(button(this, tr("Step"), [this] { table()->step(); })),
      moves_(new MoveList(this, shell)) {
    status_->SetName("status");
    set_accessible_name(*draws_, tr("Drawn games"));
    lay_out();
}

View PlayPanel::view() {
    const GameTree& tree = shell_.session.tree();
    const bool is_played = shell_.session.is_played();
    View view = view_of(*table(), shell_.session.settings().move_numbers);
    // In a live game a stray turn of the wheel must not take moves back.
    view.wheel_steps = !is_played || tree.is_over() || game().can_redo();
    int count = 0;
    for (const Variation& variation : shown_variations()) {
        constexpr int letters = 26;
        ++count;
        const std::string label = count <= letters
                                      ? std::string(1, static_cast<char>('A' + count - 1))
                                      : std::to_string(count);
        view.scene.marks.push_back({variation.point, Shape::label, Ink::hint, label});
    }
    if (tree.is_over()) {
        view.ending = result_sentence(tree.outcome(), table()->seats());
        if (is_played) {
            view.ending_actions.push_back({tr("Rematch"), [this] { shell_.stage.new_game(); }});
        }
    }
    return view;
}

void PlayPanel::refresh(const wxString& status) {
    const Mode mode = table()->seats().mode();
    const bool is_record = !shell_.session.is_played();
    set_items(*mode_,
              {tr("Against the computer"), tr("Two players"), tr("Computer against computer")},
              index_of(modes, mode));
    set_items(*starter_, {tr("You start"), tr("The computer starts"), tr("Take turns to start")},
              index_of(starters, shell_.session.settings().setup.starter));
    starter_->Show(mode == Mode::against_computer && !is_record);
    for (SeatRow* seat : seats_) {
        seat->refresh();
    }
    set_label(*draws_, std::to_string(shell_.session.score().draws));
    GetSizer()->Show(draws_row_, !is_record);
    board_->refresh();
    status_->set_text(status);
    undo_->Enable(table()->can_undo());
    redo_->Enable(table()->game().can_redo());
    hint_->Enable(table()->awaits_human());
    hint_->Show(!can_pause(*table()));
    refresh_pace();
    moves_->refresh();
    refresh_comment();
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

void PlayPanel::leave() {
    if (table()->seats().mode() == Mode::computers) {
        table()->pause();
    }
}

std::vector<Variation> PlayPanel::shown_variations() const {
    const Session& session = shell_.session;
    return session.shows_variations() ? session.tree().variations() : std::vector<Variation>();
}

void PlayPanel::lay_out() {
    const int gap = FromDIP(5);
    const wxSizerFlags centred = wxSizerFlags().CentreVertical();
    draws_row_ = new wxBoxSizer(wxHORIZONTAL);
    draws_row_->AddSpacer(FromDIP(icon_width) + wxSizerFlags::GetDefaultBorder());
    draws_row_->Add(new wxStaticText(this, wxID_ANY, tr("Draws")),
                    wxSizerFlags(1).CentreVertical().DoubleBorder(wxLEFT));
    draws_row_->Add(draws_, wxSizerFlags(centred).Border(wxRIGHT));
    speed_row_ = new wxBoxSizer(wxHORIZONTAL);
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    for (wxButton* control : {undo_, redo_, hint_, pause_, step_}) {
        control->SetMinSize({FromDIP(30), wxDefaultCoord});
        buttons->Add(control, wxSizerFlags(1).Border(wxLEFT, control == undo_ ? 0 : gap));
    }

    const wxSizerFlags row = wxSizerFlags().Expand().Border(wxTOP, gap);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(mode_, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    column->Add(seats_[0], row);
    column->Add(seats_[1], row);
    column->Add(draws_row_, row);
    column->AddSpacer(gap);
    column->Add(starter_, row);
    column->Add(speed_row_, row);
    column->Add(board_, row);
    column->Add(status_, wxSizerFlags().Expand().Border(wxTOP, 2 * gap));
    column->Add(buttons, row);
    column->Add(moves_, wxSizerFlags(row).Proportion(2));
    SetSizer(column);
}

void PlayPanel::add_speed_slider() {
    speed_row_->Add(new wxStaticText(this, wxID_ANY, tr("Speed")), wxSizerFlags().CentreVertical());
    speed_ = new wxSlider(this, wxID_ANY, 0, 0, static_cast<int>(paces_ms.size()) - 1);
    speed_->MoveAfterInTabOrder(starter_);
    set_accessible_name(*speed_, tr("Speed"));
    speed_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) {
        const int pace = paces_ms.at(static_cast<std::size_t>(speed_->GetValue()));
        shell_.session.change_settings([pace](Settings& all) { all.setup.pace_ms = pace; });
    });
    speed_row_->Add(speed_, wxSizerFlags(1).CentreVertical());
}

void PlayPanel::add_comment_box() {
    comment_ = new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                              wxTE_MULTILINE | wxTE_READONLY);
    set_accessible_name(*comment_, tr("Comment"));
    comment_->SetMinSize(FromDIP(wxSize(100, 40)));
    GetSizer()->Add(comment_, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(5)));
}

void PlayPanel::refresh_pace() {
    const bool computers = table()->seats().mode() == Mode::computers;
    const int pace = shell_.session.settings().setup.pace_ms;
    const auto slower =
        std::count_if(paces_ms.begin(), paces_ms.end(), [pace](int other) { return other > pace; });
    if (computers && speed_ == nullptr) {
        add_speed_slider();
    }
    if (speed_ != nullptr && speed_->GetValue() != slower) {
        speed_->SetValue(static_cast<int>(slower));
    }
    GetSizer()->Show(speed_row_, computers);
    set_label(*pause_, is_held(*table()) ? tr("Play") : tr("Pause"));
    pause_->Show(can_pause(*table()));
    step_->Show(computers);
    step_->Enable(can_step(*table()));
}

void PlayPanel::refresh_comment() {
    const std::vector<std::string>& comments = shell_.session.tree().line().comments;
    const bool has_comments =
        !std::ranges::all_of(comments, [](const std::string& text) { return text.empty(); });
    if (comment_ == nullptr) {
        if (!has_comments) {
            return;
        }
        add_comment_box();
    }
    comment_->Show(has_comments);
    const wxString text = to_wx(comments[game().cursor()]);
    if (comment_->GetValue() != text) {
        comment_->ChangeValue(text);
    }
}

} // namespace cinque::gui
