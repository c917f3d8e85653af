#include "app/gui/puzzles/puzzle_panel.hpp"

#include "app/gui/puzzles/progress_dialog.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/rules.hpp"
#include "core/puzzles/puzzle_words.hpp"

#include <wx/datetime.h>
#include <wx/sizer.h>

#include <chrono>
#include <cstdlib>
#include <string>

namespace cinque::gui {

Day local_today() {
    const wxDateTime now = wxDateTime::Now();
    return Day(std::chrono::year(now.GetYear()) / (now.GetMonth() + 1) / now.GetDay());
}

PuzzlePanel::PuzzlePanel(Shell& lent, PuzzleBook& book)
    : ExercisePanel(lent, tr("Puzzles")), book_(book), trainer_(book, exercise, local_today),
      filter_(new MenuButton(this, tr("Theme and Rule"), TextStyle::plain,
                             [this] { return filter_entries(); })),
      // After the trainer's own, so that the panel shows the result that it has just entered.
      results_(exercise.listen([this] { refresh_if_shown(); })) {
    GetSizer()->Add(filter_);
    add_exercise_controls();
    progress_ = new FlatButton(this, tr("Your Progress"), TextStyle::plain, [this] {
        show_puzzle_progress(&shell.frame, book_, local_today());
    });
    progress_->set_symbol(Symbol::cup);
    GetSizer()->Add(progress_, wxSizerFlags().Border(wxTOP));
    GetSizer()->AddStretchSpacer();
    add(way_back());
}

void PuzzlePanel::resume() {
    trainer_.set_pace(pace());
    trainer_.resume();
}

void PuzzlePanel::set_daily() {
    trainer_.set_pace(pace());
    trainer_.set_daily();
}

void PuzzlePanel::refresh(const wxString& status) {
    const int room = GetParent()->GetMinWidth();
    const PuzzleFilter& filter = trainer_.filter();
    const Message theme = filter.theme ? theme_name(*filter.theme) : message("All themes");
    if (trainer_.is_daily()) {
        filter_->set_text(tr("Puzzle of the Day"), room);
    } else {
        filter_->set_text(filter.rule ? tr("{0} · {1}", theme, rule_name(*filter.rule)) : tr(theme),
                          room);
    }

    const PuzzleProgress& progress = book_.progress();
    std::string rating = std::to_string(progress.rating.value);
    if (const int change = trainer_.rating_change(); change != 0) {
        rating += (change > 0 ? " (+" : " (−") + std::to_string(std::abs(change)) + ')';
    }
    progress_->set_text(tr("Rating {0} · Solved: {1}", rating, progress.solved.size()), room);
    ExercisePanel::refresh(status);
}

Message PuzzlePanel::task() const {
    return puzzle_task(trainer_.puzzle());
}

std::vector<Message> PuzzlePanel::introduction() const {
    const Puzzle& puzzle = trainer_.puzzle();
    std::vector<Message> sentences{message("The rule: {0}.", rule_name(puzzle.position.rule()))};
    if (puzzle.theme == PuzzleTheme::missed_win) {
        sentences.push_back(theme_lesson(puzzle.theme));
    } else if (trainer_.is_second_try()) {
        sentences.push_back(message("You have met this one before."));
    }
    return sentences;
}

std::vector<Message> PuzzlePanel::conclusion() const {
    const Puzzle& puzzle = trainer_.puzzle();
    std::vector<Message> sentences{theme_lesson(puzzle.theme)};
    if (trainer_.comes_back()) {
        sentences.push_back(trainer_.result() == PuzzleResult::shown
                                ? message("It does not count as solved, and will come back.")
                                : message("It will come back for another try."));
    } else if (trainer_.is_daily()) {
        sentences.push_back(plural_message("{0} day in a row.", "{0} days in a row.",
                                           book_.progress().days_in_a_row(local_today())));
    } else if (const Message difficulty = describe_difficulty(puzzle); !difficulty.empty()) {
        sentences.push_back(difficulty);
    }
    return sentences;
}

Message PuzzlePanel::cost_of_looking() const {
    if (trainer_.is_rated()) {
        return message("If you see the move, the puzzle is not solved and your rating falls.");
    }
    return trainer_.is_at_stake() ? message("If you see the move, the puzzle is not solved.")
                                  : Message();
}

wxString PuzzlePanel::next_label() const {
    return is_finished() || trainer_.result() ? tr("Next Puzzle") : tr("Skip");
}

std::vector<MenuEntry> PuzzlePanel::filter_entries() {
    const PuzzleFilter now = trainer_.filter();
    std::vector<MenuEntry> entries{{tr("Puzzle of the Day"), [this] { set_daily(); }}, {}};
    const auto offer = [&](const Message& name, PuzzleFilter filter, bool chosen) {
        // A theme that has no puzzle under the chosen rule takes both rules.
        if (filter.theme != now.theme && !trainer_.can_filter(filter)) {
            filter.rule.reset();
        }
        if (trainer_.can_filter(filter)) {
            const auto choose = [this, filter] {
                trainer_.set_filter(filter);
                refresh_if_shown();
            };
            entries.push_back({tr(name), choose, chosen});
        }
    };
    offer(message("All themes"), {std::nullopt, now.rule}, !now.theme);
    for (const PuzzleTheme theme : shipped_themes) {
        offer(theme_name(theme), {theme, now.rule}, now.theme == theme);
    }
    const PuzzleTheme own = PuzzleTheme::missed_win;
    offer(theme_name(own), {own, now.rule}, now.theme == own);
    entries.emplace_back();
    offer(message("Any rule"), {now.theme, std::nullopt}, !now.rule);
    for (const Rule rule : all_rules) {
        offer(rule_name(rule), {now.theme, rule}, now.rule == rule);
    }
    return entries;
}

} // namespace cinque::gui
