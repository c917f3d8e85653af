#include "core/coach/proof.hpp"

#include "core/game/shuffle.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/players/perfect.hpp"
#include "core/text/error.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace cinque {
namespace {

// 0 for the block of a five, and otherwise the steps to Black's nearest stone.
int remoteness(const Position& position, Point point) {
    int nearest = position.board().wins(point, Stone::black) ? 0 : position.size();
    for (const auto& [other, stone] : position.stones()) {
        if (stone == Stone::black) {
            nearest = std::min(nearest,
                               std::max(std::abs(point.x - other.x), std::abs(point.y - other.y)));
        }
    }
    return nearest;
}

// The nearest first, because the first of equally tough replies is played, and should look sane.
std::vector<Point> replies_in_order(const Position& position, std::uint64_t seed) {
    std::vector<Point> replies = position.board().free_points();
    shuffle_with(replies, Random(derive_seed(seed, position.stones().size())));
    std::ranges::stable_sort(replies, {}, [&](Point point) { return remoteness(position, point); });
    return replies;
}

} // namespace

Proof::Proof() : Proof([] { return make_player(Catalogue::shipped().resolve(perfect_id)); }) {}

Proof::Proof(std::function<std::unique_ptr<Player>()> make_player)
    : make_player_(std::move(make_player)) {}

std::optional<ProofStep> Proof::step(const Position& position, const StopSignal& stop) {
    const std::scoped_lock lock(mutex_);
    if (!player_) {
        player_ = make_player_();
    }
    int proven = 0;
    const Watch watch{&stop, [&proven](const Report& report) { proven = report.proven; }};
    // The proof ignores the limit, and any other move is not wanted.
    const Reply reply = ask(*player_, {position, {.nodes = 1}}, watch);
    if (stop.is_stopped()) {
        throw Error(message("{0} was stopped.", player_->info().name));
    }
    if (const Fault* fault = reply.fault()) {
        throw Error(fault->reason);
    }
    return proven > 0 ? std::optional(ProofStep{reply.point(), proven}) : std::nullopt;
}

Defence Proof::toughest_defence(const Position& position, int enough, std::uint64_t seed,
                                const StopSignal& stop) {
    std::optional<Defence> toughest;
    for (const Point reply : replies_in_order(position, seed)) {
        Position after = position;
        after.play(reply);
        const std::optional<ProofStep> answer = step(after, stop);
        if (!answer) {
            throw Error(message("The proof has no answer to {0}.", reply));
        }
        if (!toughest || answer->moves_left > toughest->answer.moves_left) {
            toughest = Defence{reply, *answer};
        }
        if (answer->moves_left >= enough) {
            break;
        }
    }
    return toughest.value();
}

} // namespace cinque
