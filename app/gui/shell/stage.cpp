#include "app/gui/shell/stage.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"
#include "core/text/error.hpp"

#include <wx/settings.h>
#include <wx/sizer.h>
#include <wx/utils.h>

#include <utility>

namespace cinque::gui {
namespace {

constexpr int side_width = 290;
constexpr int stage_margin = 10;

} // namespace

Stage::Stage(wxWindow* parent, Session& session)
    : wxPanel(parent), session_(session), notices_(new NoticeBar(this)),
      board_(new BoardView(this, theme(), true)), strip_(new EndingStrip(this)),
      side_(new wxPanel(this)),
      move_box_(new MoveBox(side_, *board_,
                            [this](const std::string& typed) { play_typed_moves(typed); })),
      new_game_(button(side_, tr("New Game"), [this] { new_game(); })),
      input_(*board_, {.choose = [this](Point point) { choose(point); },
                       .step = [this](int moves) { activity_->step(moves); },
                       .point =
                           [this] {
                               if (overlay_) {
                                   redraw();
                               }
                           }}) {
    lay_out();
    watch_keyboard();
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        event.Skip();
        refresh();
    });
}

const Theme& Stage::theme() const {
    return find_theme(session_.settings().theme, wxSystemSettings::GetAppearance().IsDark());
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
    }
    activity.Show(activity_ == &activity);
}

void Stage::switch_to(Activity& activity) {
    if (activity_ != &activity) {
        Activity* const before = std::exchange(activity_, &activity);
        before->Hide();
        before->leave();
        activity.Show();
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
    View view = activity_->view();
    for (const auto& decorator : decorators_) {
        decorator(view);
    }
    if (!complaint_.empty()) {
        view.status = {std::exchange(complaint_, {})};
    }
    input_.set_state({.playable = view.placing,
                      .confirms = settings.confirm_moves,
                      .wheel_steps = view.wheel_steps});
    scene_ = std::move(view.scene);
    scene_.coordinates = settings.coordinates;
    board_->set_theme(theme());
    redraw();

    strip_->show(words(view.ending), std::move(view.ending_actions));
    activity_->refresh(words(view.status));
    if (refreshed_) {
        refreshed_();
    }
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
            pane->MoveBeforeInTabOrder(move_box_);
            pane->Show();
        }
        pane_changed_(pane != nullptr ? pane->GetBestSize().y : 0);
    }
    refresh();
    side_->Layout();
}

void Stage::new_game() {
    session_.new_game();
    return_to_game();
    board_->SetFocus();
}

void Stage::lay_out() {
    const int margin = FromDIP(stage_margin);
    auto* footer = new wxBoxSizer(wxHORIZONTAL);
    footer->Add(move_box_, wxSizerFlags(1).CentreVertical().Border(wxRIGHT));
    footer->Add(new_game_, wxSizerFlags().CentreVertical());
    side_->SetSizer(new wxBoxSizer(wxVERTICAL));
    side_->GetSizer()->Add(footer, wxSizerFlags().Expand().Border(wxTOP));
    side_->SetMinSize({FromDIP(side_width), wxDefaultCoord});

    auto* left = new wxBoxSizer(wxVERTICAL);
    left->Add(board_, wxSizerFlags(1).Expand());
    left->Add(strip_, wxSizerFlags().Expand());
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(left, wxSizerFlags(1).Expand().Border(wxLEFT | wxTOP, margin));
    row->Add(side_, wxSizerFlags().Expand().Border(wxALL, margin));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(notices_, wxSizerFlags().Expand());
    column->Add(row, wxSizerFlags(1).Expand());
    SetSizer(column);
}

void Stage::watch_keyboard() {
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        // A closed list would take these keys to change the opponent or the board.
        const std::optional<int> moves = moves_to_step(event.GetKeyCode());
        if (moves && dynamic_cast<wxChoice*>(FindFocus()) != nullptr) {
            activity_->step(*moves);
        } else {
            move_box_->take_letter(event);
        }
    });
    // After a click on a control the keys belong to the board again. Who came by Tab stays put.
    const auto refocus = [this](wxCommandEvent& event) {
        const auto* control = dynamic_cast<wxWindow*>(event.GetEventObject());
        const bool is_gone = !control->IsShownOnScreen() || !control->IsEnabled();
        if (is_gone || side_->GetScreenRect().Contains(wxGetMousePosition())) {
            board_->SetFocus();
        }
    };
    Bind(wxEVT_BUTTON, refocus);
    Bind(wxEVT_CHOICE, refocus);
}

void Stage::choose(Point point) {
    try {
        activity_->choose(point);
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
        complaint_ = error.reason();
        refresh();
    }
}

} // namespace cinque::gui
