#include "core/play/thinker.hpp"

#include "core/players/ask.hpp"
#include "core/text/error.hpp"

#include <atomic>
#include <mutex>
#include <utility>

namespace cinque {

// What the background work shares. It outlives the Thinker until that work has ended.
struct Thinker::Desk {
    std::function<std::unique_ptr<Player>()> make;
    std::atomic<bool> starts_game = false;
    std::mutex mutex; // A cancelled request may still be with the player.
    std::unique_ptr<Player> player;

    Answer answer(const Request& request, const StopSignal& stop) {
        const std::scoped_lock lock(mutex);
        if (stop.is_abandoned()) {
            return Fault{};
        }
        try {
            if (!player) {
                player = make();
            }
            if (starts_game.exchange(false)) {
                player->new_game();
            }
            return ask(*player, request, {&stop}).answer;
        } catch (const Error& error) {
            return Fault{FaultKind::start, error.reason()};
        } catch (const std::exception& error) {
            return Fault{FaultKind::error, verbatim(error.what())};
        }
    }
};

Thinker::Thinker(Executor& executor, std::function<std::unique_ptr<Player>()> make)
    : executor_(executor), desk_(std::make_shared<Desk>()), errand_(executor) {
    desk_->make = std::move(make);
}

Thinker::~Thinker() {
    cancel();
    // Ending a child process can take a moment.
    executor_.in_background(
        [desk = std::move(desk_)] {
            const std::scoped_lock lock(desk->mutex);
            desk->player.reset();
        },
        [] {});
}

void Thinker::think(Request request, Milliseconds min_delay,
                    std::function<void(const Answer&)> deliver) {
    errand_.run([desk = desk_, request = std::move(request)](
                    const StopSignal& stop) { return desk->answer(request, stop); },
                std::move(deliver), min_delay);
}

void Thinker::new_game() {
    desk_->starts_game = true;
}

} // namespace cinque
