// Turns, and the ways back and forth. table_computer.cpp has a computer's turn, and
// table_clocks.cpp the time.
#include "core/play/table.hpp"

#include "core/play/perfect_seat.hpp"
#include "core/records/move_times.hpp"
#include "core/records/swap2_record.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

bool is_same_player(const Seat& a, const Seat& b) {
    return a.player && b.player && a.player->spec == b.player->spec &&
           a.player->file == b.player->file && a.player->options == b.player->options &&
           a.is_ready() && b.is_ready();
}

} // namespace

Table::Table(GameTree& tree, Executor& executor, PlayerFactory factory, PlayerChoice adviser)
    : tree_(tree), executor_(executor), factory_(std::move(factory)),
      timer_(executor,
             [this](Milliseconds standstill) {
                 if (!recover_from(standstill)) {
                     end_if_out_of_time();
                 }
             }),
      adviser_(executor, factory_, {std::move(adviser)}) {
    find_place(false);
}

std::span<const Swap2Choice> Table::choices() const {
    return awaits_human() && place().swap2 ? place().swap2->choices()
                                           : std::span<const Swap2Choice>();
}

bool Table::is_serious() const {
    return serious_ && !has_result();
}

bool Table::awaits_human() const {
    return is_playable() && !is_on_break() && seat_to_move().is_human();
}

bool Table::can_hint() const {
    return is_playable() && !thinking_since_ && !is_locked() && !place().is_in_opening();
}

void Table::start(Seats seats, std::uint64_t seed, bool paused, std::optional<TurnSoFar> turn) {
    seats_ = seats_.at_start();
    take_seats(std::move(seats), false);
    find_place(turn ? turn->is_before_choice : game().can_redo());
    time_used_ = {{place().node, turn.value_or(TurnSoFar()).time}};
    thoughts_.clear();
    seed_ = seed;
    is_result_undone_ = turn && turn->is_result_undone;
    pause_ = paused || is_against_the_clock() ? full_pause() : Pause::none;
    for (auto& [side, thinker] : thinkers_) {
        thinker.new_game();
    }
    go_on(TableEvent::started);
}

void Table::change_seats(Seats seats, bool reload) {
    const bool is_same_mode = seats.mode() == seats_.mode();
    take_seats(std::move(seats), reload);
    if (is_on_break() ? !is_against_the_clock() : !is_same_mode) {
        pause_ = Pause::none;
    }
    go_on(TableEvent::changed);
}

void Table::play(Point point) {
    check_turn();
    if (!choices().empty()) {
        throw Error(message("Make your choice first."));
    }
    if (end_if_out_of_time()) {
        return;
    }
    if (is_playable()) {
        Game(game()).play(point); // Its Error must come before the clock stops.
    }
    add_stone(point, take_time_used());
    pause_ = Pause::none;
    go_on(TableEvent::moved);
}

void Table::choose(Swap2Choice choice) {
    check_turn();
    if (std::ranges::count(choices(), choice) == 0) {
        throw Error(message("There is no such choice now."));
    }
    if (!end_if_out_of_time()) {
        add_choice(choice, take_time_used());
        pause_ = Pause::none;
        go_on(TableEvent::moved);
    }
}

void Table::resign(Stone side) {
    end_with({win_for(opponent(side)), Ending::resignation});
}

DrawAnswer Table::offer_draw() {
    const Stone other_side = opponent(side_to_act());
    if (other_side == Stone::black && is_proven_game(*this)) {
        return DrawAnswer::has_proven_win;
    }
    const Thought* const thought = thought_of(other_side);
    const DrawAnswer answer =
        seats_.of(other_side).is_human()
            ? DrawAnswer::accepted
            : answer_draw_offer(game(), other_side,
                                thought != nullptr ? thought->report : std::nullopt);
    if (answer == DrawAnswer::accepted) {
        end_with({Result::draw, Ending::agreement});
    }
    return answer;
}

void Table::undo() {
    const std::optional<std::size_t> target = undo_target();
    if (target && serious_) {
        go_by(-1);
    } else if (target) {
        interrupt();
        if (tree_.outcome().ending == Ending::time) {
            time_used_.erase(place().node);
        }
        tree_.take_back_ending();
        places_ = places_of(tree_);
        go_to_place(*target);
        is_result_undone_ = tree_.new_line() == NewLine::becomes_main;
        pause_ = seats_.mode() == Mode::computers ? Pause::computers_wait : Pause::none;
        go_on(TableEvent::undone);
    }
}

void Table::redo() {
    if (!can_redo()) {
        return;
    }
    interrupt();
    std::size_t target = at_ + 1;
    while (seats_.mode() == Mode::against_computer && target + 1 < places_.size() &&
           !is_persons_turn(places_[target])) {
        ++target;
    }
    go_to_place(target);
    pause_ = seats_.mode() == Mode::computers ? Pause::computers_wait : Pause::none;
    go_on(TableEvent::redone);
}

void Table::browse(const std::function<void(GameTree&)>& go) {
    if (is_serious()) {
        return;
    }
    const std::pair before{tree_.node(), tree_.revision()};
    const bool was_before_choice = turn_so_far().is_before_choice;
    go(tree_);
    if (before != std::pair{tree_.node(), tree_.revision()}) {
        interrupt();
        find_place(before.first == tree_.node() ? was_before_choice : game().can_redo());
        pause_ = is_on_break() ? full_pause() : Pause::computers_wait;
        go_on(TableEvent::browsed);
    } else {
        find_place(was_before_choice); // The line beyond may be another.
    }
}

void Table::go_to(std::size_t cursor) {
    browse([cursor](GameTree& tree) { tree.go_to(cursor); });
}

void Table::go_by(int moves) {
    browse([moves](GameTree& tree) { tree.go_by(moves); });
}

void Table::pause() {
    interrupt();
    pause_ = full_pause();
    go_on(TableEvent::changed);
}

void Table::resume() {
    interrupt();
    pause_ = Pause::none;
    go_on(TableEvent::changed);
}

void Table::request_hint() {
    if (!can_hint() || hint_ || adviser_.is_thinking()) {
        return;
    }
    adviser_.think({game().position(), {}, seed_}, Milliseconds(0), [this](const Answer& answer) {
        if (const auto* point = std::get_if<Point>(&answer)) {
            hint_ = *point;
        } else {
            fault_ = std::get<Fault>(answer);
        }
        events_.emit(TableEvent::changed);
    });
}

Table::Pause Table::full_pause() const {
    return is_against_the_clock() ? Pause::board_hidden : Pause::computers_wait;
}

bool Table::has_result() const {
    return !is_result_undone_ && tree_.record().outcome().result != Result::unfinished;
}

bool Table::is_persons_turn(const Place& at) const {
    return seats_.of(seats_.starting_side(at.starting_side)).is_human();
}

std::optional<std::size_t> Table::undo_target() const {
    if (is_locked()) {
        return std::nullopt;
    }
    if (tree_.is_over() && !game().is_over() && !is_playable() && game().is_judged()) {
        return at_; // The ending alone is taken back.
    }
    for (std::size_t index = at_; index-- > 0;) {
        if (seats_.mode() != Mode::against_computer || is_persons_turn(places_[index])) {
            return index;
        }
    }
    return std::nullopt;
}

void Table::take_seats(Seats seats, bool reload) {
    interrupt();
    seats = seats.with(seats_.colours);
    for (const Stone side : {Stone::black, Stone::white}) {
        if (reload || !is_same_player(seats.of(side), seats_.of(side))) {
            thinkers_.erase(seats.starting_side(side));
        }
        if (seats.of(side).player) {
            thinkers_.try_emplace(seats.starting_side(side), executor_, factory_, seats.of(side));
        }
    }
    seats_ = std::move(seats);
}

// After any change to the tree's line or cursor.
void Table::find_place(bool before_choice) {
    places_ = places_of(tree_);
    time_control_ =
        tree_.new_line() == NewLine::becomes_main ? time_control(tree_.record()) : std::nullopt;
    const auto here = std::ranges::equal_range(places_, game().cursor(), {}, &Place::cursor);
    go_to_place(static_cast<std::size_t>((before_choice ? here.begin() : here.end() - 1) -
                                         places_.begin()));
}

void Table::go_to_place(std::size_t index) {
    at_ = index;
    tree_.go_to(place().cursor);
    if (!place().swap2 && seats_.colours == Colours::exchanged) {
        // The game has become a study, in which everybody keeps the stones that they have.
        seats_.colours = Colours::fixed;
        take_seats(seats_, true);
    }
    seats_ = seats_.with(colours_under(place().swap2));
}

void Table::check_turn() const {
    if (is_on_break()) {
        throw Error(message("The game is paused."));
    }
    if (is_playable() && !awaits_human()) {
        throw Error(message("It is not your turn."));
    }
}

void Table::add_stone(Point point, Milliseconds time) {
    const Place from = place();
    tree_.play(point, recorded_name(seat_to_move()), from.node);
    find_place(true);
    record_time(from, time);
}

void Table::add_choice(Swap2Choice choice, Milliseconds time) {
    const Place from = place();
    NodeId chosen = root_node;
    tree_.edit([&](Record& record) {
        chosen = cinque::add_choice(record, from.node, choice);
        if (record.first_child(from.node) != chosen) {
            record.promote(chosen);
            record.header.stated_outcome = {}; // It was the other line's.
        }
    });
    tree_.follow(chosen);
    tree_.make_main_line();
    find_place(false);
    record_time(from, time);
}

void Table::end_with(Outcome outcome) {
    interrupt();
    pause_ = std::min(pause_, Pause::computers_wait);
    tree_.end_with(outcome, place().node);
    find_place(false);
    go_on(TableEvent::ended);
}

// Stops the clock, and drops all that belongs to the position as it was.
void Table::interrupt() {
    // A computer that is asked again starts afresh, so what it has used so far is not charged.
    if (const Milliseconds used = timer_.stop(); used > Milliseconds(0) && !thinking_since_) {
        time_used_[place().node] += used;
    }
    for (auto& [side, thinker] : thinkers_) {
        thinker.cancel();
    }
    adviser_.cancel();
    thinking_since_.reset();
    has_stood_still_ = false;
    live_report_.reset();
    fault_.reset();
    hint_.reset();
}

void Table::go_on(TableEvent event) {
    is_result_undone_ = is_result_undone_ && !tree_.is_over();
    if (!is_paused() && awaits_computer()) {
        think(pace_);
    } else if (awaits_human() && is_against_the_clock() && !(is_paused() && game().can_redo())) {
        start_clock();
    }
    events_.emit(event);
}

} // namespace cinque
