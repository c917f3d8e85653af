#include "core/puzzles/self_play.hpp"

#include "core/players/ask.hpp"
#include "core/text/error.hpp"

#include <cinque/random.hpp>

namespace cinque {

Game random_opening(int size, Rule rule, std::uint64_t seed) {
    Game game(size, rule);
    Random random(seed);
    const auto offset = [&random] { return static_cast<int>(random.below(7)) - 3; };
    while (game.cursor() < 3) {
        if (const Point point = game.board().centre() + Point{offset(), offset()};
            game.can_play(point)) {
            game.play(point);
        }
    }
    return game;
}

Game play_out(Game game, Player& black, Player& white, std::uint64_t seed) {
    black.new_game();
    white.new_game();
    while (!game.is_over()) {
        const Reply reply =
            ask(game.to_move() == Stone::black ? black : white, {game.position(), {}, seed});
        if (const Fault* fault = reply.fault()) {
            throw Error(fault->reason);
        }
        game.play(reply.point());
    }
    return game;
}

} // namespace cinque
