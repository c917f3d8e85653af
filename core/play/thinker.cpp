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
    std::atomic<Milliseconds> time_margin{};
    std::mutex mutex; // A cancelled request may still be with the player.
    std::unique_ptr<Player> player;

    // `ask_player` is called once the player is ready.
    template <class Answered, class Ask>
    Answered answer(const Watch& watch, const Ask& ask_player) {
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
            time_margin = player->time_margin();
            return ask_player();
        } catch (const Error& error) {
            return Fault{FaultKind::start, error.reason()};
        } catch (const std::exception& error) {
            return Fault{FaultKind::error, verbatim(error.what())};
        }
    }
};

Thinker::Thinker(Executor& executor, PlayerFactory factory, Seat seat)
    : executor_(executor), shared_(std::make_shared<SharedPlayer>()), task_(executor) {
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
    asked_at_.reset();
    has_answer_ = false;
    task_.run(
        [this, shared = shared_, request = std::move(request),
         on_report = std::move(on_report)](const StopSignal& stop, const Post& post) {
            Watch watch{&stop};
            if (on_report) {
                watch.report = [&](const Report& report) { on_report(report, post); };
            }
            return shared->answer<Answer>(watch, [&]() -> Answer {
                if (auto fault = start_clock(this, *shared->player, request, watch, post)) {
                    return std::move(*fault);
                }
                Reply reply = ask(*shared->player, request, watch);
                shared->last_time = reply.elapsed;
                post([this] { has_answer_ = true; });
                return std::move(reply.answer);
            });
        },
        std::move(deliver), min_delay);
}

void Thinker::decide(Request request, Milliseconds min_delay,
                     std::function<void(const OpeningAnswer&)> deliver) {
    asked_at_.reset();
    has_answer_ = false;
    task_.run(
        [this, shared = shared_, request = std::move(request)](const StopSignal& stop,
                                                               const Post& post) {
            const Watch watch{&stop};
            return shared->answer<OpeningAnswer>(watch, [&]() -> OpeningAnswer {
                // An engine is tried the first time, and that is off the clock too.
                shared->player->decides_swap2(request, watch);
                if (auto fault = start_clock(this, *shared->player, request, watch, post)) {
                    return std::move(*fault);
                }
                const OpeningReply reply = ask_opening(*shared->player, request, watch);
                shared->last_time = reply.elapsed;
                post([this] { has_answer_ = true; });
                return reply.fault() != nullptr ? OpeningAnswer(*reply.fault())
                                                : OpeningAnswer(reply.decision());
            });
        },
        std::move(deliver), min_delay);
}

std::optional<Fault> Thinker::start_clock(Thinker* owner, Player& player, const Request& request,
                                          const Watch& watch, const Post& post) {
    if (!request.limits.time_left) {
        return std::nullopt;
    }
    std::optional<Fault> fault = make_ready(player, request, watch);
    post([owner] { owner->asked_at_ = owner->executor_.now(); });
    return fault;
}

Milliseconds Thinker::time_so_far() const {
    using std::chrono::floor;
    if (has_answer_) {
        return floor<Milliseconds>(last_time());
    }
    return asked_at_ ? floor<Milliseconds>(executor_.now() - *asked_at_) : Milliseconds(0);
}

Milliseconds Thinker::time_margin() const {
    return shared_->time_margin;
}

std::chrono::microseconds Thinker::last_time() const {
    return shared_->last_time;
}

void Thinker::new_game() {
    shared_->starts_game = true;
}

} // namespace cinque
