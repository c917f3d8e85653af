#include "app/gui/play/seat_row.hpp"

#include "app/gui/board/textures.hpp"
#include "app/gui/shell/player_menu.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/play/status.hpp"

#include <wx/numformatter.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

constexpr int tick_ms = 100;

wxString seconds_text(double seconds, wxNumberFormatter::Style style) {
    return tr("{0} s", from_wx(wxNumberFormatter::ToString(seconds, 1, style)));
}

// The index of `item`, which is added if it is missing.
std::size_t place_of(std::vector<int>& items, int item) {
    const auto index =
        static_cast<std::size_t>(std::find(items.begin(), items.end(), item) - items.begin());
    if (index == items.size()) {
        items.push_back(item);
    }
    return index;
}

} // namespace

wxStaticText* score_label(wxWindow* parent) {
    auto* label = new wxStaticText(parent, wxID_ANY, "0", wxDefaultPosition, wxDefaultSize,
                                   wxALIGN_RIGHT | wxST_NO_AUTORESIZE);
    label->SetFont(label->GetFont().Bold().Larger());
    label->SetMinSize({parent->FromDIP(score_width), label->GetCharHeight()});
    return label;
}

SeatRow::SeatRow(wxWindow* parent, Shell& shell, Stone side, std::function<void()> manage_players)
    : wxPanel(parent), shell_(shell), side_(side), manage_players_(std::move(manage_players)),
      icon_(new wxStaticBitmap(this, wxID_ANY, wxBitmapBundle())),
      name_(new wxStaticText(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                             wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE)),
      wins_(score_label(this)), clock_row_(new wxBoxSizer(wxHORIZONTAL)) {
    icon_->SetMinSize(FromDIP(wxSize(icon_width, icon_width)));
    name_->SetMinSize({FromDIP(icon_width), wxDefaultCoord});

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(icon_, wxSizerFlags().CentreVertical().Border(wxRIGHT));
    row->Add(name_, wxSizerFlags(1).CentreVertical().DoubleBorder(wxLEFT));
    row->Add(wins_, wxSizerFlags().CentreVertical().Border(wxRIGHT));
    row->SetMinSize(0, wxButton::GetDefaultSize(this).y);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(row, wxSizerFlags().Expand());
    column->Add(clock_row_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(2)));
    SetSizer(column);
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { refresh_clock(); });
}

void SeatRow::refresh() {
    Session& session = shell_.session;
    const Score score = session.score();
    const bool is_first = side_ == first_side(session.table().seats());
    set_label(*wins_, std::to_string(is_first ? score.first_wins : score.second_wins));
    wins_->Show(session.is_played());
    set_label(*name_, person_name());
    name_->Show(seat().is_human());
    if (players_ == nullptr && !seat().is_human()) {
        add_player_list();
    }
    if (times_ == nullptr && seat().has_clock()) {
        add_clock();
    }
    if (players_ != nullptr) {
        players_->Show(!seat().is_human());
    }
    GetSizer()->Show(clock_row_, seat().has_clock());
    refresh_icon();
    refresh_players();
    refresh_clock();
    Layout();
}

void SeatRow::offer_players() {
    if (seat().is_human()) {
        return;
    }
    wxMenu menu;
    for (unsigned index = 0; index < players_->GetCount(); ++index) {
        menu.Append(wxID_HIGHEST + 1 + static_cast<int>(index),
                    wxControl::EscapeMnemonics(players_->GetString(index)));
    }
    const int id = GetPopupMenuSelectionFromUser(menu, players_->GetRect().GetBottomLeft());
    if (id != wxID_NONE) {
        choose_player(static_cast<std::size_t>(id - wxID_HIGHEST - 1));
    }
}

void SeatRow::add_player_list() {
    players_ = choice(this, shell_.stage.words(message("Player for {0}", side_)),
                      [this](std::size_t index) { choose_player(index); });
    players_->SetMinSize({FromDIP(icon_width), wxDefaultCoord});
    wxSizer& row = *wins_->GetContainingSizer();
    row.Insert(row.GetItemCount() - 1, players_, wxSizerFlags(1).CentreVertical());
}

void SeatRow::add_clock() {
    times_ = choice(this, tr("Time per move"), [this](std::size_t index) { choose_time(index); });
    times_->SetToolTip(tr("Time per move"));
    elapsed_ = new wxStaticText(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                                wxALIGN_CENTRE_HORIZONTAL | wxST_NO_AUTORESIZE);
    move_now_ = button(this, tr("Move Now"), [this] { shell_.session.table().move_now(); });
    clock_row_->Add(times_, wxSizerFlags().CentreVertical());
    clock_row_->Add(elapsed_, wxSizerFlags(1).CentreVertical());
    clock_row_->Add(move_now_, wxSizerFlags().CentreVertical());
}

const Seat& SeatRow::seat() const {
    return shell_.session.table().seats().of(side_);
}

SeatSetup SeatRow::setup() const {
    return seat_setup(shell_.session.settings().setup, shell_.session.table().seats().mode(),
                      side_);
}

wxString SeatRow::person_name() const {
    const Seats& seats = shell_.session.table().seats();
    const std::string& name = shell_.session.tree().record().header.name_of(side_);
    if (!name.empty() && seats.mode() == Mode::two_players) {
        return to_wx(name);
    }
    return shell_.stage.words(seat_name(seats, side_));
}

void SeatRow::choose_player(std::size_t index) {
    if (index < specs_.size()) {
        shell_.session.choose_seat(side_, {specs_[index], setup().move_time_ms});
    } else {
        refresh_players();
        CallAfter(manage_players_);
    }
}

void SeatRow::choose_time(std::size_t index) {
    shell_.session.choose_seat(side_, {setup().player, times_ms_.at(index)});
}

void SeatRow::refresh_icon() {
    const Theme& theme = shell_.stage.theme();
    if (std::exchange(icon_theme_, &theme) == &theme) {
        return;
    }
    // Large, and on a piece of the board: it then suits any scale and any background.
    constexpr int side = icon_width * 3;
    wxImage image = surface_image(theme, side);
    image.Paste(stone_image(theme, side_, side * 5 / 6, side), 0, 0, wxIMAGE_ALPHA_BLEND_COMPOSE);
    const wxImage reduced = image.Scale(icon_width, icon_width, wxIMAGE_QUALITY_HIGH);
    icon_->SetBitmap(wxBitmapBundle::FromBitmaps(wxBitmap(reduced), wxBitmap(image)));
    set_accessible_name(*icon_, shell_.stage.words(message("{0}", side_)));
    if (players_ != nullptr) {
        set_accessible_name(*players_, shell_.stage.words(message("Player for {0}", side_)));
    }
    set_accessible_name(*wins_, shell_.stage.words(message("Wins of {0}", side_)));
}

void SeatRow::refresh_players() {
    if (seat().is_human()) {
        return;
    }
    PlayerMenu menu = player_menu(shell_.players.catalogue(), *seat().player);
    specs_ = std::move(menu.specs);
    menu.names.push_back(tr("More Players…"));
    set_items(*players_, menu.names, menu.selection);
}

void SeatRow::refresh_clock() {
    const Table& table = shell_.session.table();
    const bool has_clock = seat().has_clock();
    const bool runs = has_clock && table.thinking_since() && table.game().to_move() == side_;
    if (runs != ticker_.IsRunning()) {
        runs ? static_cast<void>(ticker_.Start(tick_ms)) : ticker_.Stop();
    }
    if (!has_clock) {
        return;
    }
    times_ms_ = {100, 300, 500, 1000, 2000, 5000, 10'000, 30'000, 60'000, 0};
    const std::size_t selection = place_of(times_ms_, setup().move_time_ms);
    std::vector<wxString> labels;
    labels.reserve(times_ms_.size());
    for (const int time : times_ms_) {
        labels.push_back(
            time == 0 ? tr("No limit")
                      : seconds_text(time / 1000.0, wxNumberFormatter::Style_NoTrailingZeroes));
    }
    set_items(*times_, labels, selection);
    move_now_->Enable(runs);
    const Instant now = shell_.executor.now();
    const std::chrono::duration<double> elapsed = now - table.thinking_since().value_or(now);
    set_label(*elapsed_,
              runs ? seconds_text(elapsed.count(), wxNumberFormatter::Style_None) : wxString());
}

} // namespace cinque::gui
