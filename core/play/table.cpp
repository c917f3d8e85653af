#include "core/play/table.hpp"

#include "core/text/error.hpp"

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
      adviser_(executor, factory_, {std::move(adviser)}) {}

void Table::start(Seats seats, std::uint64_t seed, bool paused) {
    take_seats(std::move(seats), false);
    thoughts_.clear();
    seed_ = seed;
    paused_ = paused;
    for (auto& [side, thinker] : thinkers_) {
        thinker.new_game();
    }
    go_on(TableEvent::started);
}

void Table::change_seats(Seats seats, bool reload) {
    paused_ = paused_ && seats.mode() == seats_.mode();
    take_seats(std::move(seats), reload);
    go_on(TableEvent::changed);
}

void Table::play(Point point) {
    if (is_playable() && !awaits_human()) {
        throw Error(message("It is not your turn."));
    }
    tree_.play(point, recorded_name(seat_to_move()));
    interrupt();
    paused_ = false;
    go_on(TableEvent::moved);
}

void Table::resign(Stone side) {
    interrupt();
    tree_.end_with({win_for(opponent(side)), Ending::resignation});
    go_on(TableEvent::resigned);
}

void Table::undo() {
    if (const std::optional<std::size_t> target = undo_target()) {
        interrupt();
        tree_.take_back_ending();
        tree_.go_to(*target);
        paused_ = seats_.mode() == Mode::computers;
        go_on(TableEvent::undone);
    }
}

void Table::redo() {
    if (!game().can_redo()) {
        return;
    }
    interrupt();
    tree_.go_by(1);
    if (seats_.mode() == Mode::against_computer && !seat_to_move().is_human()) {
        tree_.go_to(game().cursor() + 1);
    }
    paused_ = seats_.mode() == Mode::computers;
    go_on(TableEvent::redone);
}

void Table::browse(const std::function<void(GameTree&)>& go) {
    const std::pair before{tree_.node(), tree_.revision()};
    go(tree_);
    if (before != std::pair{tree_.node(), tree_.revision()}) {
        interrupt();
        paused_ = true;
        go_on(TableEvent::browsed);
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
    paused_ = true;
    go_on(TableEvent::changed);
}

void Table::resume() {
    interrupt();
    paused_ = false;
    go_on(TableEvent::changed);
}

void Table::step() {
    if (!awaits_computer() || (paused_ && thinking_since_)) {
        return;
    }
    interrupt();
    paused_ = true;
    think(Milliseconds(0));
    events_.emit(TableEvent::changed);
}

void Table::move_now() {
    if (thinking_since_) {
        thinkers_.at(game().to_move()).move_now();
    }
}

void Table::request_hint() {
    if (!is_playable() || thinking_since_ || hint_ || adviser_.is_thinking()) {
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

bool Table::shows_thinking() const {
    return seats_.mode() == Mode::computers ||
           (seats_.mode() == Mode::against_computer && is_thinking_wanted_);
}

std::optional<Report> Table::live_report() const {
    return shows_thinking() ? live_report_ : std::nullopt;
}

std::optional<Thought> Table::last_thought(Stone side) const {
    const std::size_t back = game().to_move() == side ? 1 : 0;
    if (!shows_thinking() || game().cursor() <= back) {
        return std::nullopt;
    }
    const auto found = thoughts_.find(tree_.line().nodes[game().cursor() - back]);
    return found == thoughts_.end() ? std::nullopt : std::optional(found->second);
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

std::optional<std::size_t> Table::undo_target() const {
    if (tree_.is_over() && !game().is_over() && !is_playable() && game().is_judged()) {
        return game().cursor(); // The resignation alone is taken back.
    }
    for (std::size_t index = game().cursor(); index-- > 0;) {
        if (seats_.mode() != Mode::against_computer || seats_.of(game().mover(index)).is_human()) {
            return index;
        }
    }
    return std::nullopt;
}

bool Table::awaits_computer() const {
    return is_playable() && !seat_to_move().is_human() && !seat_to_move().is_loading;
}

void Table::take_seats(Seats seats, bool reload) {
    interrupt();
    for (const Stone side : {Stone::black, Stone::white}) {
        if (reload || !is_same_player(seats.of(side), seats_.of(side))) {
            thinkers_.erase(side);
        }
        if (seats.of(side).player) {
            thinkers_.try_emplace(side, executor_, factory_, seats.of(side));
        }
    }
    seats_ = std::move(seats);
}

// Drops all that belongs to the position as it was.
void Table::interrupt() {
    for (auto& [side, thinker] : thinkers_) {
        thinker.cancel();
    }
    adviser_.cancel();
    thinking_since_.reset();
    live_report_.reset();
    fault_.reset();
    hint_.reset();
}

void Table::go_on(TableEvent event) {
    if (!paused_ && awaits_computer()) {
        think(pace_);
    }
    events_.emit(event);
}

void Table::think(Milliseconds min_delay) {
    thinking_since_ = executor_.now();
    Thinker::OnReport note_thought;
    if (shows_thinking()) {
        note_thought = [this](const Report& report, const Post& post) {
            if (report.rank == 1) {
                post([this, report] { live_report_ = report; });
            }
        };
    }
    thinkers_.at(game().to_move())
        .think(
            {game().position(), {.move_time = seat_to_move().move_time}, seed_}, min_delay,
            [this](const Answer& answer) { take(answer); }, std::move(note_thought));
}

void Table::take(const Answer& answer) {
    const std::optional<Report> report = live_report_;
    interrupt();
    if (const auto* point = std::get_if<Point>(&answer)) {
        const Thought thought{.time = thinkers_.at(game().to_move()).last_time(), .report = report};
        tree_.play(*point, recorded_name(seat_to_move()));
        thoughts_[tree_.node()] = thought;
        go_on(TableEvent::moved);
    } else {
        fault_ = std::get<Fault>(answer);
        events_.emit(TableEvent::changed);
    }
}

} // namespace cinque
