#include "core/play/thinker.hpp"

#include "core/players/ask.hpp"
#include "core/text/error.hpp"

#include <atomic>
#include <mutex>
#include <utility>

namespace cinque {

// It outlives the Thinker until the background work has ended.
struct Thinker::SharedPlayer {
    PlayerFactory factory;
    Seat seat;
    std::atomic<bool> starts_game = false;
    std::atomic<std::chrono::microseconds> last_time{};
    std::mutex mutex; // A cancelled request may still be with the player.
    std::unique_ptr<Player> player;

    Answer answer(const Request& request, const Watch& watch) {
        const std::scoped_lock lock(mutex);
        if (watch.is_abandoned()) {
            return Fault{};
        }
        if (!seat.is_ready()) {
            return Fault{FaultKind::start,
                         seat.absence.value_or(message("{0} is loading…", seat.player->spec))};
        }
        try {
            if (!player) {
                player = factory(*seat.player);
            }
            if (starts_game.exchange(false)) {
                player->new_game();
            }
            Reply reply = ask(*player, request, watch);
            last_time = reply.elapsed;
            return std::move(reply.answer);
        } catch (const Error& error) {
            return Fault{FaultKind::start, error.reason()};
        } catch (const std::exception& error) {
            return Fault{FaultKind::error, verbatim(error.what())};
        }
    }
};

Thinker::Thinker(Executor& executor, PlayerFactory factory, Seat seat)
    : shared_(std::make_shared<SharedPlayer>()), task_(executor) {
    shared_->factory = std::move(factory);
    shared_->seat = std::move(seat);
}

Thinker::~Thinker() {
    // Ending a child process can take a moment.
    task_.run(
        [shared = std::move(shared_)](const StopSignal&) {
            const std::scoped_lock lock(shared->mutex);
            return std::exchange(shared->player, nullptr) != nullptr;
        },
        [](bool) {});
}

void Thinker::think(Request request, Milliseconds min_delay,
                    std::function<void(const Answer&)> deliver, OnReport on_report) {
    task_.run(
        [shared = shared_, request = std::move(request),
         on_report = std::move(on_report)](const StopSignal& stop, const Post& post) {
            Watch watch{&stop};
            if (on_report) {
                watch.report = [&](const Report& report) { on_report(report, post); };
            }
            return shared->answer(request, watch);
        },
        std::move(deliver), min_delay);
}

std::chrono::microseconds Thinker::last_time() const {
    return shared_->last_time;
}

void Thinker::new_game() {
    shared_->starts_game = true;
}

} // namespace cinque
