#include "core/play/table.hpp"

#include "core/text/error.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

bool is_same_player(const Seat& a, const Seat& b) {
    return a.player && b.player && a.player->spec == b.player->spec &&
           a.player->file == b.player->file && a.player->options == b.player->options &&
           a.absence.has_value() == b.absence.has_value();
}

} // namespace

Table::Table(Executor& executor, PlayerFactory factory, PlayerChoice adviser)
    : executor_(executor), factory_(std::move(factory)),
      adviser_(executor, factory_, {std::move(adviser)}) {}

void Table::listen(std::function<void(TableEvent)> listener) {
    listeners_.push_back(std::move(listener));
}

bool Table::is_playable() const {
    return !game_.is_over() && game_.cursor() < playable_cursors_;
}

bool Table::awaits_human() const {
    return is_playable() && seat_to_move().is_human();
}

void Table::start(Game game, Seats seats, std::uint64_t seed, bool paused) {
    interrupt();
    game_ = std::move(game);
    seed_ = seed;
    paused_ = paused;
    seat(Stone::black, seats.black, false);
    seat(Stone::white, seats.white, false);
    seats_ = std::move(seats);
    for (auto& [side, thinker] : thinkers_) {
        thinker.new_game();
    }
    go_on(TableEvent::started);
}

void Table::change_seats(Seats seats, bool reload) {
    interrupt();
    seat(Stone::black, seats.black, reload);
    seat(Stone::white, seats.white, reload);
    paused_ = paused_ && seats.mode() == seats_.mode();
    seats_ = std::move(seats);
    go_on(TableEvent::changed);
}

void Table::play(Point point) {
    if (game_.is_over()) {
        throw Error(message("The game is already over."));
    }
    if (!awaits_human()) {
        throw Error(is_playable() ? message("It is not your turn.")
                                  : message("No move can be played here."));
    }
    game_.play(point);
    interrupt();
    paused_ = false;
    go_on(TableEvent::moved);
}

void Table::undo() {
    if (const std::optional<std::size_t> target = undo_target()) {
        interrupt();
        game_.go_to(*target);
        paused_ = seats_.mode() == Mode::computers;
        go_on(TableEvent::undone);
    }
}

void Table::redo() {
    if (!game_.can_redo()) {
        return;
    }
    interrupt();
    game_.redo();
    if (seats_.mode() == Mode::against_computer && !seat_to_move().is_human()) {
        game_.redo();
    }
    paused_ = seats_.mode() == Mode::computers;
    go_on(TableEvent::redone);
}

void Table::go_to(std::size_t cursor) {
    if (std::min(cursor, game_.moves().size()) != game_.cursor()) {
        Game line = game_;
        line.go_to(cursor);
        follow(std::move(line));
    }
}

void Table::go_by(int moves) {
    go_to(static_cast<std::size_t>(std::max(static_cast<int>(game_.cursor()) + moves, 0)));
}

void Table::follow(Game line) {
    interrupt();
    game_ = std::move(line);
    paused_ = true;
    go_on(TableEvent::browsed);
}

void Table::replace_continuation(Game line) {
    game_ = std::move(line);
    if (!is_playable()) {
        interrupt();
    }
}

void Table::pause() {
    interrupt();
    paused_ = true;
    go_on(TableEvent::changed);
}

void Table::resume() {
    interrupt();
    paused_ = false;
    go_on(TableEvent::changed);
}

void Table::step() {
    if (!is_playable() || awaits_human() || (paused_ && thinking_since_)) {
        return;
    }
    interrupt();
    paused_ = true;
    think(Milliseconds(0));
    announce(TableEvent::changed);
}

void Table::move_now() {
    if (thinking_since_) {
        thinkers_.at(game_.to_move()).move_now();
    }
}

void Table::request_hint() {
    if (!is_playable() || thinking_since_ || hint_ || adviser_.is_thinking()) {
        return;
    }
    adviser_.think({game_.position(), {}, seed_}, Milliseconds(0), [this](const Answer& answer) {
        if (const auto* point = std::get_if<Point>(&answer)) {
            hint_ = *point;
        } else {
            fault_ = std::get<Fault>(answer);
        }
        announce(TableEvent::changed);
    });
}

std::optional<std::size_t> Table::undo_target() const {
    for (std::size_t index = game_.cursor(); index-- > 0;) {
        if (seats_.mode() != Mode::against_computer || seats_.of(game_.mover(index)).is_human()) {
            return index;
        }
    }
    return std::nullopt;
}

void Table::seat(Stone side, const Seat& next, bool reload) {
    if (reload || !is_same_player(next, seats_.of(side))) {
        thinkers_.erase(side);
    }
    if (next.player) {
        thinkers_.try_emplace(side, executor_, factory_, next);
    }
}

// Drops all that belongs to the position as it was.
void Table::interrupt() {
    for (auto& [side, thinker] : thinkers_) {
        thinker.cancel();
    }
    adviser_.cancel();
    thinking_since_.reset();
    fault_.reset();
    hint_.reset();
}

void Table::go_on(TableEvent event) {
    if (!paused_ && is_playable() && !awaits_human()) {
        think(pace_);
    }
    announce(event);
}

void Table::think(Milliseconds min_delay) {
    thinking_since_ = executor_.now();
    thinkers_.at(game_.to_move())
        .think({game_.position(), {.move_time = seat_to_move().move_time}, seed_}, min_delay,
               [this](const Answer& answer) { take(answer); });
}

void Table::take(const Answer& answer) {
    interrupt();
    if (const auto* point = std::get_if<Point>(&answer)) {
        game_.play(*point);
        go_on(TableEvent::moved);
    } else {
        fault_ = std::get<Fault>(answer);
        announce(TableEvent::changed);
    }
}

void Table::announce(TableEvent event) {
    for (const auto& listener : listeners_) {
        listener(event);
    }
}

} // namespace cinque
