#include "app/cli/players/commands.hpp"
#include "app/flags/player_flags.hpp"
#include "core/game/notation.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/log_buffer.hpp"

#include <cstdint>
#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

constexpr Milliseconds usual_move_time{2000};

struct MoveCall {
    std::string player;
    std::vector<Point> moves;
    std::string colours;
    std::optional<Stone> to_move;
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    std::uint64_t seed = 0;
    Limits limits;
    bool is_untimed = false;
    PlayerSettings settings;
    bool shows_log = false;
};

Position set_up_stones(const MoveCall& call) {
    if (call.colours.size() != call.moves.size() ||
        call.colours.find_first_not_of("bw") != std::string::npos) {
        throw UsageError(message("--colours takes a b or a w for each point of the position."));
    }
    Position position(call.size, call.rule);
    for (std::size_t index = 0; index < call.moves.size(); ++index) {
        if (!position.board().is_free(call.moves[index])) {
            throw Error(message("The point {0} is taken or off the board.", call.moves[index]));
        }
        position.set_to_move(call.colours[index] == 'b' ? Stone::black : Stone::white);
        position.play(call.moves[index]);
    }
    return position;
}

Request request_of(const MoveCall& call, const PlayerInfo& player) {
    Request request{call.colours.empty() ? replay(call.moves, call.size, call.rule).position()
                                         : set_up_stones(call),
                    call.limits, call.seed};
    request.position.set_to_move(call.to_move.value_or(request.position.to_move()));
    if (Game(request.position).is_over()) {
        throw Error(message("The game is already over."));
    }
    // Without any limit, a player that searches would never answer.
    if (player.uses_clock && !call.is_untimed && !time_allowed(call.limits) && !call.limits.nodes) {
        request.limits.move_time = usual_move_time;
    }
    return request;
}

void run_move(const MoveCall& call) {
    const PlayerChoice choice = resolve_player(call.player);
    const Request request = request_of(call, choice.info);
    const LogBuffer kept(8 * 1024);
    PlayerSettings settings = call.settings;
    settings.log = kept.sink();
    if (call.shows_log) {
        settings.log = [](LogSource source, std::string_view text) {
            std::cerr << format_log_line({.source = source, .text = std::string(text)}) + '\n';
        };
    }
    const std::unique_ptr<Player> player = make_player(choice, settings);
    const Reply reply = ask(*player, request);
    if (const Fault* fault = reply.fault()) {
        std::cerr << kept.text();
        throw Error(fault->reason);
    }
    std::cout << to_string(reply.point()) << std::endl;
}

void add_limit_flags(Flags& flags, MoveCall& call) {
    flags.value(
        {"--move-time", "MS", "The time for the move, or none (2000 without another limit)"},
        [&call](const std::string& typed) {
            const std::optional<int> time = parse_integer<int>(typed);
            call.is_untimed = typed == "none";
            if (time >= 0) {
                call.limits.move_time = Milliseconds(*time);
            } else if (!call.is_untimed) {
                throw UsageError(
                    message("\"{0}\" is not a number of milliseconds, or none.", typed));
            }
        });
    Limits& limits = call.limits;
    flags.integer({"--nodes", "N", "The most nodes to search"}, limits.nodes, std::int64_t{1});
    flags.integer({"--time-left", "MS", "The time for the rest of the game"}, limits.time_left, 0);
    flags.integer({"--increment", "MS", "The time added after each move"}, limits.increment, 0);
    flags.integer({"--memory", "BYTES", "The most memory to use"}, limits.memory_bytes,
                  std::int64_t{0});
    flags.integer({"--lines", "N", "How many of the best lines to search (1)"}, limits.lines, 1);
}

} // namespace

void add_move_command(Flags& program) {
    const auto call = std::make_shared<MoveCall>();
    Flags flags = program.command("move", "Ask a player for one move",
                                  "cinque-cli move hard h8i9h9", [call] { run_move(*call); });
    flags.text({"PLAYER", "", "A player's name, file or command", true}, call->player);
    flags.value({"POSITION", "", "The moves so far, Black first; \"\" for the empty board", true},
                [call](const std::string& typed) { call->moves = parse_points(typed); });
    flags.size(call->size);
    flags.rule(call->rule);
    flags.integer({"--seed", "N", "The game's seed (0)"}, call->seed, std::uint64_t{0});
    add_limit_flags(flags, *call);
    flags.text({"--colours", "bw...", "Each stone's colour, where they do not alternate"},
               call->colours);
    flags.value({"--to-move", "SIDE", "black or white (the one after the last stone)"},
                [call](const std::string& typed) {
                    if (typed != "black" && typed != "white") {
                        throw UsageError(message("\"{0}\" is not black or white.", typed));
                    }
                    call->to_move = typed == "black" ? Stone::black : Stone::white;
                });
    flags.toggle({"--log", "", "Show the player's log and the protocol on standard error"},
                 call->shows_log);
    add_player_flags(flags, call->settings);
}

} // namespace cinque::cli
