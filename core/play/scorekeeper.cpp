#include "core/play/scorekeeper.hpp"

#include <utility>

namespace cinque {

Stone first_side(const Seats& seats) {
    return seats.mode() == Mode::against_computer ? seats.human_side() : Stone::black;
}

Scorekeeper::Scorekeeper(Table& table, const Scoresheet& sheet, History& history, Path file,
                         Notifier& notifier)
    : table_(table), sheet_(sheet), history_(history), notifier_(notifier), book_(std::move(file)) {
    notifier.tell(book_.load());
    table.listen([this](TableEvent event) { on(event); });
}

void Scorekeeper::reset() {
    notifier_.try_write([this] { book_.reset(pairing()); });
    if (counted_ && counted_->pairing == pairing()) {
        counted_->points = {};
    }
}

Rivals Scorekeeper::pairing() const {
    const Seats& seats = table_.seats();
    const Stone first = first_side(seats);
    return {spec_of(seats.of(first)), spec_of(seats.of(opponent(first)))};
}

void Scorekeeper::on(TableEvent event) {
    // Looking back leaves a result standing. Playing on from there is another game.
    if (event == TableEvent::started || event == TableEvent::moved) {
        counted_.reset();
    } else if (counted_ && event == TableEvent::undone) {
        take_back();
    }
    if (!counted_ && event != TableEvent::changed && event != TableEvent::started &&
        table_.game().is_over() && sheet_.opened() == nullptr) {
        count();
    }
}

void Scorekeeper::count() {
    const Seats& seats = table_.seats();
    const Stone side = winner(table_.game().result());
    Score points{.draws = 1};
    if (side != Stone::none) {
        points = side == first_side(seats) ? Score{.first_wins = 1} : Score{.second_wins = 1};
    }
    counted_ = {pairing(), points};
    notifier_.try_write([&] { book_.add(counted_->pairing, points); });
    if (seats.mode() != Mode::computers) {
        const Stone person = seats.mode() == Mode::two_players ? Stone::none : seats.human_side();
        notifier_.try_write([&] { counted_->history_id = history_.add(sheet_.record(), person); });
    }
}

void Scorekeeper::take_back() {
    const CountedResult result = *std::exchange(counted_, std::nullopt);
    notifier_.try_write([&] { book_.add(result.pairing, -result.points); });
    if (!result.history_id.empty()) {
        notifier_.try_write([&] { history_.remove(result.history_id); });
    }
}

} // namespace cinque
