#include "app/gui/coach/review_panel.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/coach/review_comments.hpp"

#include <utility>

namespace cinque::gui {
namespace {

constexpr int gauge_range = 100;

Message row_of(const TurningPoint& point) {
    const auto& [played, side] = point.played;
    if (!point.proven) {
        return point.mistake == Mistake::missed_win
                   ? message("{0}. {1}: {2} may have missed a win", point.index + 1, played, side)
                   : message("{0}. {1}: {2} may have gone wrong", point.index + 1, played, side);
    }
    return point.mistake == Mistake::missed_win
               ? message("{0}. {1}: {2} missed a win", point.index + 1, played, side)
               : message("{0}. {1}: {2} allowed a win", point.index + 1, played, side);
}

} // namespace

ReviewPanel::ReviewPanel(Shell& lent, Actions actions)
    : CoachPanel(lent, tr("Review")), actions_(std::move(actions)),
      reviewed_(lent.executor, [this] { refresh_if_shown(); }),
      progress_(new wxGauge(this, wxID_ANY, gauge_range)),
      cancel_(button(this, tr("Cancel"), [this] { reviewed_.cut_short(); })),
      summary_(new WrappedText(this)), points_(new wxListBox(this, wxID_ANY)) {
    set_accessible_name(*progress_, tr("Progress"));
    set_accessible_name(*points_, tr("Turning points"));
    points_->SetMinSize(FromDIP(wxSize(100, 60)));
    points_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
        if (event.GetSelection() != wxNOT_FOUND) {
            reviewed_.select(static_cast<std::size_t>(event.GetSelection()));
        }
    });
    add(progress_);
    add(cancel_);
    add(summary_);
    add(points_, 1);
    status_ = add_status();
    back_ = button(this, tr("Back"), [this] { step(-1); });
    forward_ = button(this, tr("Forward"), [this] { step(1); });
    show_win_ = button(this, tr("Show the Win"), [this] { toggle_win(); });
    try_again_ = button(this, tr("Try Again"),
                        [this] { actions_.try_again(reviewed_.game(), *selected_point()); });
    save_ = button(this, tr("Save Review…"), [this] { save(); });
    add_buttons({back_, forward_});
    add_buttons({show_win_, try_again_});
    add(save_);
    add_way_back();
}

void ReviewPanel::start(std::function<void(const Game&, const Review&)> finished) {
    record_ = shell.session.sheet().record();
    last_node_ = shell.session.sheet().last_node();
    reviewed_.start(record_.line(last_node_).game, [this, finished = std::move(finished)] {
        finished(reviewed_.game(), reviewed_.review());
    });
}

View ReviewPanel::view() {
    const bool numbers = reviewed_.shows_win() || shell.session.settings().move_numbers;
    View view{.scene = scene_of(table().game(), numbers), .wheel_steps = true};
    const TurningPoint* const point = selected_point();
    if (point == nullptr) {
        view.status = {
            message("Move {0} of {1}.", table().game().cursor(), table().game().moves().size())};
    } else if (reviewed_.shows_win()) {
        view.status = {describe_sequence(point->win)};
    } else {
        view.status = {point->sentence};
        view.scene.marks = {{point->played.point, Shape::cross, Ink::danger},
                            {point->better, Shape::ring, Ink::hint}};
    }
    return view;
}

void ReviewPanel::refresh(const wxString& status) {
    progress_->SetValue(static_cast<int>(reviewed_.progress() * gauge_range));
    progress_->Show(reviewed_.is_running());
    cancel_->Show(reviewed_.is_running());
    std::vector<wxString> rows;
    for (const TurningPoint& point : reviewed_.review().turning_points) {
        rows.push_back(shell.stage.words(row_of(point)));
    }
    set_items(*points_, rows, reviewed_.selection());
    summary_->set_text(summary());
    status_->set_text(status);
    back_->Enable(table().game().can_undo());
    forward_->Enable(table().game().can_redo());
    set_label(*show_win_, reviewed_.shows_win() ? tr("Hide the Win") : tr("Show the Win"));
    show_win_->Enable(selected_point() != nullptr);
    try_again_->Enable(selected_point() != nullptr);
    save_->Enable(!reviewed_.is_running());
    Layout();
}

const TurningPoint* ReviewPanel::selected_point() const {
    const std::optional<std::size_t> index = reviewed_.selection();
    return index ? &reviewed_.review().turning_points[*index] : nullptr;
}

wxString ReviewPanel::summary() const {
    if (reviewed_.is_running()) {
        return tr("Looking for turning points…");
    }
    const Review& review = reviewed_.review();
    const Message undecided =
        plural_message("{0} move could not be judged.", "{0} moves could not be judged.",
                       review.not_proven.size());
    return tr(summarise(review)) + (review.not_proven.empty() ? wxString() : " " + tr(undecided));
}

void ReviewPanel::toggle_win() {
    reviewed_.shows_win() ? reviewed_.select(reviewed_.selection().value_or(0))
                          : reviewed_.show_win();
}

void ReviewPanel::save() {
    Record record = record_;
    add_review(record, record_.line(last_node_), reviewed_.review(),
               window_wording(shell.stage.theme().on_paper));
    actions_.save(record);
}

} // namespace cinque::gui
