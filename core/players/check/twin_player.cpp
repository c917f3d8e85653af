#include "core/players/check/twin_player.hpp"

#include "core/game/notation.hpp"
#include "core/players/ask.hpp"

#include <future>

namespace cinque {
namespace {

Request upside_down(const Request& request) {
    const Position& position = request.position;
    Request other{Position(position.size(), position.rule()), request.limits, ~request.seed};
    for (const auto& [point, stone] : position.stones()) {
        other.position.set_up({flip_rows(point, position.size()), stone});
    }
    other.position.set_to_move(position.to_move());
    return other;
}

} // namespace

void TwinPlayer::new_game() {
    first_->new_game();
    second_->new_game();
}

std::optional<Fault> TwinPlayer::prepare(const Request& request, const Watch& watch) {
    const std::optional<Fault> fault = first_->prepare(request, watch);
    return fault ? fault : second_->prepare(upside_down(request), watch);
}

Answer TwinPlayer::answer(const Request& request, const Watch& watch) {
    std::future<Reply> twin = std::async(
        std::launch::async, [&] { return ask(*second_, upside_down(request), {watch.stop}); });
    Answer own = first_->answer(request, watch);
    Reply other = twin.get();
    return other.fault() != nullptr ? std::move(other.answer) : std::move(own);
}

} // namespace cinque
