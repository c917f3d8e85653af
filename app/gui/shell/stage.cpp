#include "app/gui/shell/stage.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"
#include "core/play/status.hpp"
#include "core/text/error.hpp"

#include <wx/sizer.h>
#include <wx/weakref.h>

#include <utility>

namespace cinque::gui {
namespace {

constexpr int stage_margin = 12;

} // namespace

Stage::Stage(wxWindow* parent, Session& session)
    : wxPanel(parent), session_(session), board_(new BoardView(this, theme(), true)),
      notices_(new NoticeBar(this, board_)), side_(new wxPanel(this)),
      footer_(new Footer(
          side_, *board_, [this] { new_game(); },
          [this](const std::string& typed) { play_typed_moves(typed); })),
      input_(*board_, {.choose = [this](Point point) { try_point(&Activity::choose, point); },
                       .step = [this](int moves) { activity_->step(moves); },
                       .point =
                           [this] {
                               if (overlay_) {
                                   redraw();
                               }
                           }}) {
    lay_out();
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        event.Skip();
        CallAfter([this] { refresh(); });
    });
}

const Theme& Stage::theme() const {
    return find_theme(session_.settings().theme, is_dark_appearance());
}

wxString Stage::words(const Message& text) const {
    return tr(text, board_->theme().on_paper);
}

wxString Stage::words(const std::vector<Message>& sentences, char separator) const {
    return tr(sentences, separator, board_->theme().on_paper);
}

void Stage::add(Activity& activity) {
    side_->GetSizer()->Prepend(&activity, wxSizerFlags(1).Expand());
    activity.MoveBeforeInTabOrder(side_->GetChildren().front());
    if (game_ == nullptr) {
        game_ = activity_ = &activity;
        notices_->set_page(game_);
    }
    activity.Show(activity_ == &activity);
}

void Stage::switch_to(Activity& activity) {
    if (activity_ != &activity) {
        Activity* const before = std::exchange(activity_, &activity);
        before->Hide();
        before->leave();
        activity.Show();
        notices_->set_page(&activity);
        board_->SetFocus();
    }
    refresh();
    side_->Layout();
}

void Stage::destroy_activities() {
    game_ = activity_ = nullptr;
    // A copy, because each child takes itself off the list.
    const wxWindowList& children = side_->GetChildren();
    for (wxWindow* child : std::vector<wxWindow*>(children.begin(), children.end())) {
        delete dynamic_cast<Activity*>(child);
    }
}

void Stage::decorate(std::function<void(View&)> decorator) {
    decorators_.push_back(std::move(decorator));
}

void Stage::refresh() {
    const Settings& settings = session_.settings();
    const wxWeakRef<wxWindow> focus = FindFocus();
    force_dark_controls(find_theme(settings.theme, false).is_dark);
    View view = activity_->view();
    for (const auto& decorator : decorators_) {
        decorator(view);
    }
    if (!remark_.empty()) {
        view.status = {std::exchange(remark_, {})};
    }
    input_.set_state({.playable = view.placing,
                      .confirms = settings.confirm_moves,
                      .wheel_steps = view.wheel_steps});
    scene_ = std::move(view.scene);
    scene_.coordinates = settings.coordinates;
    board_->set_theme(theme());
    redraw();

    activity_->show_ending(view.ending_tone, words(view.ending), words(view.ending_details, '\n'),
                           std::move(view.ending_actions));
    activity_->refresh(words(view.status));
    // A control that is hidden or disabled must not take the focus with it: no key would arrive.
    if (focus && IsDescendant(focus) && IsShownOnScreen() &&
        (!focus->IsShownOnScreen() || !focus->IsEnabled()) && IsEnabled()) {
        board_->SetFocus();
    }
    if (refreshed_) {
        refreshed_();
    }
}

void Stage::say(Message remark) {
    remark_ = std::move(remark);
    refresh();
}

void Stage::redraw() {
    Scene scene = scene_;
    if (overlay_) {
        overlay_(scene, input_.pointed());
    }
    board_->show(std::move(scene), session_.settings().animation);
    input_.follow_scene();
}

void Stage::show_pane(wxWindow* pane) {
    wxSizer& column = *side_->GetSizer();
    if (wxWindow* const before = std::exchange(pane_, pane); before != pane) {
        if (before != nullptr) {
            before->Hide();
            column.Detach(before);
            board_->SetFocus();
        }
        if (pane != nullptr) {
            column.Insert(column.GetItemCount() - 1, pane, wxSizerFlags().Expand());
            pane->MoveBeforeInTabOrder(footer_);
            pane->Show();
        }
    }
    pane_changed_(pane != nullptr ? pane->GetBestSize().y : 0);
    refresh();
    side_->Layout();
}

bool Stage::confirm_resignation() {
    const Table& table = session_.table();
    const Message question =
        table.seats().mode() == Mode::two_players
            ? message("Does {0} resign this game?", seat_name(table.seats(), table.side_to_act()))
            : message("Resign this game?");
    return confirm(wxGetTopLevelParent(this), words(question),
                   tr("A serious game is played to its end, and its result stands."), tr("Resign"));
}

void Stage::new_game() {
    if (session_.table().is_serious() && session_.can_resign()) {
        if (!confirm_resignation()) {
            return;
        }
        session_.resign();
    }
    session_.new_game();
    return_to_game();
    board_->SetFocus();
}

void Stage::lay_out() {
    const int margin = FromDIP(stage_margin);
    side_->SetSizer(new wxBoxSizer(wxVERTICAL));
    side_->GetSizer()->Add(footer_, wxSizerFlags().Expand().Border(wxTOP));
    side_->SetMinSize({FromDIP(side_width), wxDefaultCoord});

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(board_, wxSizerFlags(1).Expand().Border(wxLEFT | wxTOP | wxBOTTOM, margin));
    row->Add(side_, wxSizerFlags().Expand().Border(wxALL, margin));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(notices_, wxSizerFlags().Expand());
    column->Add(row, wxSizerFlags(1).Expand());
    SetSizer(column);
}

void Stage::choose(Point point) {
    try_point(&Activity::play, point);
}

void Stage::try_point(void (Activity::*action)(Point), Point point) {
    try {
        (activity_->*action)(point);
    } catch (const Error&) {
        // The board itself shows why: the point is taken, or no hover stone is there.
        return;
    }
}

void Stage::play_typed_moves(const std::string& typed) {
    try {
        for (const Point point : parse_points(typed)) {
            activity_->choose(point);
        }
    } catch (const Error& error) {
        say(error.reason());
    }
}

} // namespace cinque::gui
