#include "app/gui/coach/review_panel.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/analysis/analyst.hpp"
#include "core/analysis/chance_words.hpp"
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
    : SidePanel(lent, tr("Review")), actions_(std::move(actions)),
      reviewed_(lent.executor, [this] { refresh_if_shown(); }),
      graph_(new ChanceGraph(this, [this](std::size_t cursor) { reviewed_.go_to(cursor); })),
      progress_(new wxGauge(this, wxID_ANY, gauge_range)),
      cancel_(button(this, tr("Cancel"), [this] { cut_short(); })), summary_(new WrappedText(this)),
      points_(new wxListBox(this, wxID_ANY)) {
    set_accessible_name(*progress_, tr("Progress"));
    set_accessible_name(*points_, tr("Turning points"));
    points_->SetMinSize(FromDIP(wxSize(100, 40)));
    points_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
        if (event.GetSelection() != wxNOT_FOUND) {
            reviewed_.select(static_cast<std::size_t>(event.GetSelection()));
        }
    });
    add(graph_, 1);
    add_row({progress_, cancel_});
    add(summary_);
    add(points_, 2);
    status_ = add_status(5);
    back_ = button(this, tr("Back"), [this] { step(-1); });
    forward_ = button(this, tr("Forward"), [this] { step(1); });
    show_win_ = button(this, tr("Show the Win"), [this] { toggle_win(); });
    try_again_ = button(this, tr("Try Again"),
                        [this] { actions_.try_again(reviewed_.game(), *selected_point()); });
    save_ = button(this, tr("Save Review…"), [this] { save(); });
    add_row({back_, forward_});
    add_row({show_win_, try_again_});
    add_row({save_, way_back()});
}

void ReviewPanel::start(std::function<void(const Game&, const Review&)> finished) {
    record_ = shell.session.tree().record();
    last_node_ = shell.session.tree().last_node();
    const Game reviewed = record_.line(last_node_).game;
    // One core, so that the same game always has the same graph.
    curve_.emplace(shell.executor, shell.players.factory(),
                   analyst_seat(estimator_spec, shell.players.resolver(), 1), reviewed,
                   [this] { refresh_if_shown(); });
    reviewed_.start(reviewed, [this, finished = std::move(finished)] {
        finished(reviewed_.game(), reviewed_.review());
    });
}

View ReviewPanel::view() {
    const bool numbers = reviewed_.shows_win() || shell.session.settings().move_numbers;
    View view{.scene = scene_of(game(), numbers), .wheel_steps = true};
    const TurningPoint* const point = selected_point();
    if (point == nullptr) {
        view.status = {message("Move {0} of {1}.", game().cursor(), game().moves().size())};
        add_estimate(view);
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
    progress_->Show(is_running());
    cancel_->Show(is_running());
    graph_->show(*curve_, reviewed_.cursor(), shell.stage.theme());
    std::vector<wxString> rows;
    for (const TurningPoint& point : reviewed_.review().turning_points) {
        rows.push_back(shell.stage.words(row_of(point)));
    }
    set_items(*points_, rows, reviewed_.selection());
    summary_->set_text(summary());
    status_->set_text(status);
    back_->Enable(game().can_undo());
    forward_->Enable(game().can_redo());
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

void ReviewPanel::add_estimate(View& view) const {
    const std::size_t cursor = reviewed_.cursor();
    const std::optional<Outlook>& outlook = curve_->outlooks().at(cursor);
    if (curve_->fault()) {
        view.status.push_back(curve_->fault()->reason);
    } else if (curve_->is_drop(cursor)) {
        const Point played = reviewed_.game().moves()[cursor];
        view.status.push_back(describe_drop(*outlook, played, *curve_->outlooks()[cursor + 1]));
        view.scene.marks = {{played, Shape::cross, Ink::danger},
                            {*outlook->best, Shape::ring, Ink::hint}};
    } else if (outlook && outlook->best) {
        view.status.push_back(describe_outlook(*outlook));
    }
}

bool ReviewPanel::is_running() const {
    return reviewed_.is_running() || curve_->is_running();
}

void ReviewPanel::cut_short() {
    reviewed_.cut_short();
    curve_->cut_short();
    refresh_if_shown();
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
