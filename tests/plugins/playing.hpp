// Moves, games and short matches of the shipped players.
#pragma once

#include "core/game/game.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

namespace cinque::test {

inline std::unique_ptr<Player> shipped_player(const std::string& id) {
    return make_player(resolve_player(id));
}

inline Point move_of(Player& player, const Position& position, std::uint64_t seed = 0,
                     const Limits& limits = {}) {
    const Reply reply = ask(player, {position, limits, seed});
    if (const Fault* fault = reply.fault()) {
        throw std::runtime_error(render(fault->reason));
    }
    return reply.point();
}

inline Game play_out(Game game, Player& black, Player& white, std::uint64_t seed) {
    while (!game.is_over()) {
        game.play(move_of(game.to_move() == Stone::black ? black : white, game.position(), seed));
    }
    return game;
}

// Of `games` games from the empty board with colours swapped, counting a draw as half.
inline double share_of_points(const std::string& id, const std::string& other_id,
                              std::uint64_t games) {
    const auto player = shipped_player(id);
    const auto other = shipped_player(other_id);
    double points = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const bool starts = seed % 2 == 0;
        const Result result =
            play_out(Game(), starts ? *player : *other, starts ? *other : *player, seed).result();
        points += result == win_for(starts ? Stone::black : Stone::white) ? 1 : 0;
        points += result == Result::draw ? 0.5 : 0;
    }
    return points / static_cast<double>(games);
}

} // namespace cinque::test
