#include "app/cli/commands.hpp"
#include "core/game/notation.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"

#include <cstdint>
#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct MoveCall {
    std::string player;
    std::vector<Point> moves;
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    std::uint64_t seed = 0;
    Limits limits;
};

void run_move(const MoveCall& call) {
    const Game game = replay(call.moves, call.size, call.rule);
    if (game.is_over()) {
        throw Error(message("The game is already over."));
    }
    const auto player = make_player(Catalogue::scan().resolve(call.player));
    const Reply reply = ask(*player, {game.position(), call.limits, call.seed});
    if (const Fault* fault = reply.fault()) {
        throw Error(fault->reason);
    }
    std::cout << to_string(reply.point()) << '\n';
}

} // namespace

void add_players_commands(Flags& program) {
    const auto call = std::make_shared<MoveCall>();
    Flags flags = program.command("move", "Ask a player for one move",
                                  "cinque-cli move hard h8i9h9", [call] { run_move(*call); });
    flags.text({"PLAYER", "", "A player's name or file", true}, call->player);
    flags.value({"POSITION", "", "The moves so far, Black first; \"\" for the empty board", true},
                [call](const std::string& typed) { call->moves = parse_points(typed); });
    flags.size(call->size);
    flags.rule(call->rule);
    flags.integer({"--seed", "N", "The game's seed (0)"}, call->seed, std::uint64_t{0});
    flags.integer({"--move-time", "MS", "The time for the move"}, call->limits.move_time, 0);
    flags.integer({"--nodes", "N", "The most nodes to search"}, call->limits.nodes,
                  std::int64_t{1});
}

} // namespace cinque::cli
