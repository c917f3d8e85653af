// A computer's turn at the table, and what it thought.
#include "core/play/table.hpp"
#include "core/records/movers.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// A player decides a whole turn of the opening at once, so it cannot take one over half way.
bool is_within_opening_turn(const Place& place) {
    return place.is_in_opening() && place.cursor > 0 && place.swap2->can_place();
}

} // namespace

void Table::step() {
    if (!awaits_computer() || (is_paused() && thinking_since_)) {
        return;
    }
    interrupt();
    pause_ = Pause::computers_wait;
    think(Milliseconds(0));
    events_.emit(TableEvent::changed);
}

void Table::move_now() {
    if (thinking_since_) {
        thinkers_.at(place().starting_side).move_now();
    }
}

bool Table::shows_thinking() const {
    return seats_.mode() == Mode::computers ||
           (seats_.mode() == Mode::against_computer && is_thinking_wanted_ && !is_locked());
}

std::optional<Report> Table::live_report() const {
    return shows_thinking() ? live_report_ : std::nullopt;
}

std::optional<Thought> Table::last_thought(Stone side) const {
    const Thought* const thought = shows_thinking() ? thought_of(side) : nullptr;
    return thought != nullptr ? std::optional(*thought) : std::nullopt;
}

std::vector<Thought> Table::thoughts() const {
    std::vector<Thought> all(shows_thinking() ? game().moves().size() : 0);
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (const auto found = thoughts_.find(tree_.line().nodes[index + 1]);
            found != thoughts_.end()) {
            all[index] = found->second;
        }
    }
    return all;
}

std::optional<Report> Table::last_report(Stone side) const {
    const std::optional<NodeId> move = last_move_of(side);
    const bool is_own = move && player_of(tree_.record(), *move) == recorded_name(seats_.of(side));
    const Thought* const thought = is_own ? thought_of(side) : nullptr;
    return thought != nullptr ? thought->report : std::nullopt;
}

std::optional<NodeId> Table::last_move_of(Stone side) const {
    const std::size_t back = game().to_move() == side ? 1 : 0;
    return game().cursor() > back ? std::optional(tree_.line().nodes[game().cursor() - back])
                                  : std::nullopt;
}

const Thought* Table::thought_of(Stone side) const {
    const std::optional<NodeId> move = last_move_of(side);
    const auto found = move ? thoughts_.find(*move) : thoughts_.end();
    return found == thoughts_.end() ? nullptr : &found->second;
}

bool Table::awaits_computer() const {
    return is_playable() && !is_on_break() && !seat_to_move().is_human() &&
           !seat_to_move().is_loading;
}

void Table::think(Milliseconds min_delay) {
    while (is_within_opening_turn(place())) {
        go_to_place(at_ - 1);
    }
    Request request{game().position(), {.move_time = seat_to_move().move_time}, seed_};
    if (time_control_) {
        request.limits = {.time_left = clock(side_to_act())->left(),
                          .increment = time_control_->increment};
    }
    start_clock();
    thinking_since_ = executor_.now();
    Thinker& thinker = thinkers_.at(place().starting_side);
    if (place().is_in_opening()) {
        thinker.decide(std::move(request), min_delay,
                       [this](const OpeningAnswer& answer) { take_decision(answer); });
        return;
    }
    thinker.think(
        std::move(request), min_delay, [this](const Answer& answer) { take_move(answer); },
        [this](const Report& report, const Post& post) {
            if (report.rank == 1) {
                post([this, report] { live_report_ = report; });
            }
        });
}

// Ends the thinking, and gives the time to charge. If the answer does not count, it gives nothing
// and deals with the reason.
std::optional<Milliseconds> Table::accept_answer(const Fault* fault) {
    if (recover_from(timer_.standstill())) {
        return std::nullopt;
    }
    const Thinker& thinker = thinkers_.at(place().starting_side);
    const bool is_excused = has_stood_still_;
    auto time = std::chrono::floor<Milliseconds>(thinker.last_time());
    time = is_excused ? std::min(time, timer_.elapsed()) : time;
    interrupt();
    if (std::optional<Clock> own = clock(side_to_act())) {
        own->spend(time);
        const bool is_late = fault != nullptr ? fault->kind == FaultKind::time
                                              : own->is_overdrawn(thinker.time_margin());
        if (is_late) {
            is_excused ? think(Milliseconds(0))
                       : end_with({win_for(opponent(side_to_act())), Ending::time});
            return std::nullopt;
        }
    }
    if (fault != nullptr) {
        fault_ = *fault;
        events_.emit(TableEvent::changed);
        return std::nullopt;
    }
    return time;
}

void Table::take_move(const Answer& answer) {
    const Thought thought{.time = thinkers_.at(place().starting_side).last_time(),
                          .report = live_report_};
    if (const std::optional<Milliseconds> time = accept_answer(std::get_if<Fault>(&answer))) {
        add_stone(std::get<Point>(answer), *time);
        thoughts_[tree_.node()] = thought;
        go_on(TableEvent::moved);
    }
}

void Table::take_decision(const OpeningAnswer& answer) {
    const std::optional<Milliseconds> time = accept_answer(std::get_if<Fault>(&answer));
    if (!time) {
        return;
    }
    const auto& decision = std::get<OpeningDecision>(answer);
    // The turn's time goes with its last step.
    if (decision.choice) {
        add_choice(*decision.choice, decision.stones.empty() ? *time : Milliseconds(0));
    }
    for (const Point point : decision.stones) {
        // A line that is played again may meet the ending that it had.
        if (is_playable()) {
            add_stone(point, point == decision.stones.back() ? *time : Milliseconds(0));
        }
    }
    go_on(TableEvent::moved);
}

} // namespace cinque
