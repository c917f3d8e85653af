// The table's clocks. The record has what each turn took, so they follow Undo and survive a
// restart.
#include "core/play/table.hpp"
#include "core/records/move_times.hpp"
#include "core/records/movers.hpp"

#include <algorithm>

namespace cinque {

TurnSoFar Table::turn_so_far() const {
    const auto earlier = time_used_.find(place().node);
    return {(earlier == time_used_.end() ? Milliseconds(0) : earlier->second) +
                (thinking_since_ ? Milliseconds(0) : timer_.elapsed()),
            at_ + 1 < places_.size() && places_[at_ + 1].cursor == place().cursor,
            is_result_undone_};
}

std::optional<Clock> Table::clock(Stone side) const {
    if (!time_control_) {
        return std::nullopt;
    }
    Clock shown = clock_after(places(), tree_.record(), *time_control_, seats_.starting_side(side));
    if (side != side_to_act()) {
        return shown;
    }
    if (tree_.outcome().ending == Ending::time) {
        shown.spend(shown.left());
    } else if (thinking_since_) {
        shown.spend(std::min(thinkers_.at(place().starting_side).time_so_far(), timer_.elapsed()));
    } else if (seat_to_move().is_human()) {
        shown.spend(turn_so_far().time);
    }
    return shown;
}

bool Table::is_against_the_clock() const {
    // A look back through a finished game must not end it a second time.
    if (!time_control_ || !is_playable() || has_result()) {
        return false;
    }
    const std::size_t laid_out = opening_moves(tree_.record());
    return std::ranges::any_of(places().first(at_), [&](const Place& earlier) {
        return earlier.cursor >= laid_out && is_persons_turn(earlier);
    });
}

void Table::start_clock() {
    if (time_control_) {
        timer_.start(clock(side_to_act())->left());
    }
}

// Ends a person's turn.
Milliseconds Table::take_time_used() {
    interrupt();
    const auto used = time_used_.extract(place().node);
    return used ? used.mapped() : Milliseconds(0);
}

// For the stone or the choice that has just led here.
void Table::record_time(const Place& from, Milliseconds time) {
    if (!time_control_) {
        return;
    }
    tree_.edit([&](Record& record) {
        set_time_taken(record, place().node, time);
        if (!from.is_in_opening()) {
            set_time_left(record, place().node,
                          clock_after(places(), record, *time_control_, from.starting_side).left());
        }
    });
}

bool Table::recover_from(Milliseconds standstill) {
    if (standstill >= shortest_sleep && is_against_the_clock()) {
        pause(); // The person may be far from the screen when it wakes.
        return true;
    }
    has_stood_still_ = has_stood_still_ || standstill > Milliseconds(0);
    return false;
}

// For a person. A computer's time is judged when its answer comes.
bool Table::end_if_out_of_time() {
    if (!timer_.is_running() || thinking_since_ || clock(side_to_act())->left() > Milliseconds(0)) {
        return false;
    }
    end_with({win_for(opponent(side_to_act())), Ending::time});
    return true;
}

} // namespace cinque
