#include "app/gui/coach/review_panel.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/coach/threat_words.hpp"
#include "core/review/choice_words.hpp"
#include "core/review/review_words.hpp"

#include <wx/sizer.h>

#include <utility>

namespace cinque::gui {
namespace {

wxButton* step_button(wxWindow* parent, const char* arrow, const wxString& name,
                      std::function<void()> pressed) {
    wxButton* const control = button(parent, to_wx(arrow), std::move(pressed));
    set_accessible_name(*control, name);
    control->SetToolTip(name);
    return control;
}

} // namespace

ReviewPanel::ReviewPanel(Shell& lent, Actions actions)
    : SidePanel(lent, tr("Review")), actions_(std::move(actions)),
      board_(lent.executor, lent.judge,
             {.changed = [this] { refresh_if_shown(); },
              .completed = [this] { actions_.completed(board_.review()); }}) {
    search_ = button(this, tr("Look Deeper"),
                     [this] { board_.is_running() ? board_.stop() : board_.look_deeper(); });
    add_beside_heading(search_); // The panel has no height to spare.
    summary_ = new WrappedText(this, {}, 2, TextStyle::strong);
    summary_->SetName("summary");
    add(summary_);
    graph_ = new ChanceGraph(this, [this](std::size_t cursor) { board_.go_to(cursor); });
    add(graph_, 1);
    list_ = new wxListBox(this, wxID_ANY);
    set_accessible_name(*list_, tr("Moves worth a look"));
    list_->SetMinSize(FromDIP(wxSize(100, 30)));
    list_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
        select_row(static_cast<std::size_t>(event.GetSelection()));
    });
    add(list_, 2);
    status_ = add_status(4);
    add_buttons();
}

void ReviewPanel::add_buttons() {
    back_ = step_button(this, "←", tr("Back"), [this] { step(-1); });
    forward_ = step_button(this, "→", tr("Forward"), [this] { step(1); });
    line_ = button(this, tr("Show Line"), [this] {
        board_.shows_side_line() ? board_.go_to(board_.cursor()) : board_.show_line();
    });
    try_again_ = button(this, tr("Try Again"), [this] {
        if (const Advice* advice = board_.selection(); advice != nullptr && advice->is_mistake()) {
            actions_.try_again(board_.review(), {*advice});
        }
    });
    add_row({back_, forward_, line_, try_again_});
    for (wxButton* arrow : {back_, forward_}) {
        arrow->SetMinSize({FromDIP(36), line_->GetBestSize().y});
        arrow->GetContainingSizer()->GetItem(arrow)->SetProportion(0);
    }
    learn_ = button(this, tr("Learn from Your Mistakes"), [this] {
        if (std::vector<Advice> mistakes = board_.students_mistakes(); !mistakes.empty()) {
            actions_.try_again(board_.review(), std::move(mistakes));
        }
    });
    suggest(*learn_);
    add(learn_);
    save_ = button(this, tr("Save Review…"), [this] { save(); });
    add_row({save_, way_back()});
}

// Through the session's record, so that a later save of the game does not erase the review.
void ReviewPanel::save() {
    const Wording wording = window_wording(shell.stage.theme().on_paper);
    bool is_added = false;
    shell.session.keep_in_record(
        [&](Record& record) { is_added = board_.add_review_to(record, wording); });
    if (is_added) {
        actions_.save(shell.session.tree().record());
    } else {
        actions_.save(board_.reviewed_record(wording));
    }
}

void ReviewPanel::start(Student student) {
    was_interrupted_ = false;
    board_.start(shell.session.tree().record(), shell.session.tree().last_node(), student);
}

void ReviewPanel::resume() {
    if (std::exchange(was_interrupted_, false)) {
        board_.look_deeper();
    }
}

void ReviewPanel::leave() {
    was_interrupted_ = board_.is_running();
    board_.stop();
}

View ReviewPanel::view() {
    const bool numbers = board_.shows_side_line() || shell.session.settings().move_numbers;
    View view{.scene = scene_of(game(), numbers), .status = board_.status(), .wheel_steps = true};
    view.placing = game().is_over() ? Stone::none : game().to_move();
    mark_board(view.scene);
    if (const Advice* advice = board_.selection();
        advice != nullptr && advice->is_mistake() && !board_.shows_side_line()) {
        view.status.push_back(message("Cross: played. Ring: better."));
    }
    return view;
}

void ReviewPanel::mark_board(Scene& scene) const {
    if (const std::optional<Point> move = board_.suggestion()) {
        scene.marks.push_back({*move, Shape::ring, Ink::hint});
    }
    const Advice* const advice = board_.selection();
    if (advice == nullptr || board_.shows_side_line()) {
        return;
    }
    if (advice->is_praise()) {
        scene.marks.push_back({advice->played.move(), Shape::solid_badge, Ink::hint, "!"});
        return;
    }
    scene.marks.push_back(
        {advice->played.move(), Shape::cross, advice->is_mistake() ? Ink::danger : Ink::text});
    if (advice->kind != AdviceKind::ignored_threat) {
        scene.marks.push_back({advice->best.move(), Shape::ring, Ink::hint});
    }
    const Position& position = board_.game().position();
    if (const std::optional<Threat> threat = ignored_threat(position, advice->played.move());
        threat && advice->played.value.is_loss()) {
        scene.outlines.push_back({threat->stones.front(), threat->stones.back()});
    }
}

// The choices of a Swap2 opening come first.
void ReviewPanel::fill_list() {
    const GameReview& review = board_.review();
    std::vector<wxString> rows;
    std::optional<std::size_t> selected_row;
    const auto add_item = [&](const Message& text, bool is_selected) {
        if (is_selected) {
            selected_row = rows.size();
        }
        rows.push_back(shell.stage.words(text));
    };
    for (const ChoiceAdvice& made : review.choices()) {
        add_item(title_of(made), &made == board_.selected_choice());
    }
    for (const Advice& advice : review.advice()) {
        add_item(message("{0}. {1}, {2}: {3}", review.number_of(advice), advice.played.move(),
                         advice.side, title_of(review, advice)),
                 &advice == board_.selection());
    }
    set_items(*list_, rows, selected_row);
}

void ReviewPanel::select_row(std::size_t row) {
    const GameReview& review = board_.review();
    if (row < review.choices().size()) {
        board_.go_to(review.choices()[row]);
    } else if (row - review.choices().size() < review.advice().size()) {
        board_.go_to(review.advice()[row - review.choices().size()].index);
    }
}

void ReviewPanel::refresh(const wxString& status) {
    const GameReview& review = board_.review();
    set_label(*search_, board_.is_running() ? tr("Stop") : tr("Look Deeper"));
    search_->Enable(board_.is_running() || board_.can_look_deeper());
    summary_->set_text(shell.stage.words(board_.summary()));
    graph_->show(review, board_.cursor(), shell.stage.theme(),
                 board_.is_running() ? std::optional(board_.progress()) : std::nullopt);

    fill_list();
    status_->set_text(status);

    const Advice* const selection = board_.selection();
    back_->Enable(game().can_undo());
    forward_->Enable(game().can_redo());
    set_label(*line_, board_.shows_side_line() ? tr("Hide Line") : tr("Show Line"));
    line_->Enable(selection != nullptr || board_.shows_side_line());
    try_again_->Enable(selection != nullptr && selection->is_mistake());
    set_label(*learn_, board_.student() == Student::nobody ? tr("Learn from the Mistakes")
                                                           : tr("Learn from Your Mistakes"));
    learn_->Enable(!board_.students_mistakes().empty());
    save_->Enable(!board_.is_running() && review.covers_every_move());
    Layout();
}

} // namespace cinque::gui
