#include "core/arena/play_game.hpp"

#include "core/game/clock.hpp"
#include "core/players/ask.hpp"

#include <utility>

namespace cinque {
namespace {

// A player with what stays its own when the colours change hands.
struct Contestant {
    explicit Contestant(const GameSide& given) : side(&given) {
        if (given.limits.time_left) {
            clock.emplace(TimeControl{*given.limits.time_left, given.limits.increment});
        }
    }

    [[nodiscard]] Limits limits() const {
        Limits now = side->limits;
        now.time_left = clock ? std::optional(clock->left()) : std::nullopt;
        return now;
    }

    std::optional<Fault> charge(std::chrono::microseconds elapsed) {
        if (!clock) {
            return std::nullopt;
        }
        clock->spend(elapsed);
        if (clock->is_overdrawn(side->player.time_margin())) {
            return Fault{FaultKind::time,
                         message("{0} used up its {1} ms for the game.", side->player.info().name,
                                 side->limits.time_left.value_or(Milliseconds(0)).count())};
        }
        clock->add_increment();
        return std::nullopt;
    }

    const GameSide* side;
    std::optional<Clock> clock;
    std::optional<std::int64_t> peak_memory;
};

class GamePlay {
public:
    GamePlay(Game& game, const GameSides& sides, MatchControl& control,
             const GameObserver& observer)
        : game_(game), control_(control), observer_(observer), opening_rule_(sides.opening_rule),
          contestants_{Contestant(sides.black), Contestant(sides.white)},
          request_{game.position(), {}, sides.seed},
          watch_{&control.signal(), [this](const Report& report) { keep_report(report); }} {}

    PlayDetails run() && {
        while (!game_.is_over() && !details_.forfeit) {
            control_.wait_while_paused();
            if (control_.is_stopped()) {
                break;
            }
            request_.limits = mover().limits();
            if (is_in_opening()) {
                take_decision();
            } else {
                take_move();
            }
        }
        details_.peak_memory = {holder_of(Stone::black).peak_memory,
                                holder_of(Stone::white).peak_memory};
        return std::move(details_);
    }

private:
    [[nodiscard]] bool is_in_opening() const {
        return opening_rule_ == OpeningRule::swap2 && !opening_.is_done();
    }

    [[nodiscard]] Role role_of(Stone stone) const {
        return (stone == Stone::white) == are_seats_swapped(opening_) ? Role::opener
                                                                      : Role::responder;
    }

    Contestant& holder_of(Stone stone) {
        return contestants_[role_of(stone) == Role::opener ? 0 : 1];
    }

    Contestant& mover() { return holder_of(game_.to_move()); }

    void take_move() {
        const Reply reply = ask(mover().side->player, request_, watch_);
        if (std::optional<Thought> thought = accept(reply.fault(), reply.elapsed)) {
            play_move(reply.point(), std::move(*thought));
        }
    }

    void take_decision() {
        const OpeningReply reply = ask_opening(mover().side->player, request_, watch_);
        std::optional<Thought> thought = accept(reply.fault(), reply.elapsed);
        if (!thought) {
            return;
        }
        const auto& [choice, stones] = reply.decision();
        OpeningTurn turn{opening_.to_act(), choice, reply.decider};
        const bool has_moved = choice == Swap2Choice::take_white;
        if (!has_moved) {
            for (const Point stone : stones) {
                place(stone);
            }
            if (reply.decider != Decider::book) {
                turn.thought = Thought{thought->time, thought->is_late};
            }
        }
        details_.swap2.push_back(turn);
        take_turn(opening_, choice);
        if (observer_.decided) {
            observer_.decided(turn);
        }
        if (has_moved) {
            play_move(stones.front(), std::move(*thought));
        }
    }

    // Takes the answer from the mover's clock. Nothing after a forfeit, or after a stop, which may
    // have cut the answer short.
    std::optional<Thought> accept(const Fault* failure, std::chrono::microseconds elapsed) {
        if (control_.is_stopped()) {
            return std::nullopt;
        }
        mover().peak_memory = mover().side->player.peak_memory();
        const std::optional<Milliseconds> allowed = time_allowed(request_.limits);
        Thought thought{elapsed, allowed && std::chrono::floor<Milliseconds>(elapsed) > *allowed,
                        std::exchange(last_report_, std::nullopt)};
        std::optional<Fault> fault = failure != nullptr ? *failure : mover().charge(elapsed);
        if (!fault) {
            return thought;
        }
        if (fault->kind == FaultKind::time) {
            thought.is_late = true;
            details_.thoughts.push_back(std::move(thought));
        }
        details_.forfeit = Forfeit{std::move(*fault), request_, is_in_opening()};
        return std::nullopt;
    }

    void play_move(Point point, Thought thought) {
        const Role by = role_of(game_.to_move());
        place(point);
        details_.thoughts.push_back(std::move(thought));
        if (observer_.moved) {
            observer_.moved(by, details_.thoughts.back());
        }
    }

    void place(Point point) {
        game_.play(point);
        request_.position.play(point);
    }

    void keep_report(const Report& report) {
        if (report.rank == 1) {
            last_report_ = report;
            if (observer_.reported) {
                observer_.reported(report);
            }
        }
    }

    Game& game_;
    MatchControl& control_;
    const GameObserver& observer_;
    OpeningRule opening_rule_;
    std::array<Contestant, 2> contestants_; // The first began with Black.
    Swap2 opening_; // As its last turn left it. It stays at its start under any other rule.
    Request request_;
    Watch watch_;
    std::optional<Report> last_report_;
    PlayDetails details_;
};

} // namespace

PlayDetails play_game(Game& game, const GameSides& sides, MatchControl& control,
                      const GameObserver& observer) {
    sides.black.player.new_game();
    sides.white.player.new_game();
    return GamePlay(game, sides, control, observer).run();
}

} // namespace cinque
