#include "app/cli/players/commands.hpp"
#include "app/flags/player_flags.hpp"
#include "core/arena/quantities.hpp"
#include "core/game/notation.hpp"
#include "core/judge/best_lines.hpp"
#include "core/players/ask.hpp"
#include "core/players/ask_opening.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/log_buffer.hpp"
#include "core/players/report_words.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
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
    bool wants_json = false;
    bool replays = false;
    bool decides_swap2 = false;
    std::vector<Point> excluded;
    std::optional<std::size_t> opening; // The stones that a replay does not ask about.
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

std::vector<Point> checked_exclusions(const MoveCall& call, const Board& board,
                                      const PlayerInfo& player) {
    if (!call.excluded.empty() && !player.heeds_excluded) {
        throw Error(message("{0} does not declare that it heeds excluded points.", player.name));
    }
    return usable_exclusions(board, call.excluded);
}

Request request_of(const MoveCall& call, const PlayerInfo& player) {
    Request request{call.colours.empty() ? replay(call.moves, call.size, call.rule).position()
                                         : set_up_stones(call),
                    call.limits, call.seed};
    request.position.set_to_move(call.to_move.value_or(request.position.to_move()));
    if (Game(request.position).is_over()) {
        throw Error(message("The game is already over."));
    }
    request.excluded = checked_exclusions(call, request.position.board(), player);
    // Without any limit, a player that searches would never answer.
    if (player.uses_clock && !call.is_untimed && !time_allowed(call.limits) && !call.limits.nodes) {
        request.limits.move_time = usual_move_time;
    }
    return request;
}

// Asks the player each of its earlier moves, so that it holds what it held in the game. The game's
// own moves stand, whatever it answers.
std::optional<Fault> replay_earlier_moves(Player& player, const Request& last,
                                          std::size_t opening) {
    const std::vector<Move>& stones = last.position.stones();
    Request request{Position(last.position.size(), last.position.rule()), last.limits, last.seed};
    for (std::size_t index = 0; index < stones.size(); ++index) {
        const auto [point, stone] = stones[index];
        request.position.set_to_move(stone);
        if (index >= opening && stone == last.position.to_move()) {
            const Reply reply = ask(player, request, {.report = [](const Report&) {}});
            if (const Fault* fault = reply.fault()) {
                return Fault{fault->kind,
                             message("Replaying move {0}: {1}", index + 1, fault->reason)};
            }
            if (reply.point() != point) {
                std::cerr << render(message(
                                 "Note: at move {0} it now plays {1}. The game goes on with {2}.",
                                 index + 1, reply.point(), point))
                          << '\n';
            }
        }
        request.position.play(point);
    }
    return std::nullopt;
}

void print_move_json(Point move, const std::vector<Report>& lines) {
    using Document = nlohmann::ordered_json;
    Document all{{"version", 1}, {"move", to_string(move)}, {"lines", Document::array()}};
    for (const Report& report : lines) {
        const std::optional<double>& chance = report.win_probability;
        all["lines"].push_back({{"line", point_names(report.line)},
                                {"depth", report.depth},
                                {"nodes", report.nodes},
                                {"score", report.score},
                                {"win_permille", chance ? std::lround(*chance * 1000) : -1},
                                {"proven", report.proven}});
    }
    std::cout << all.dump(2) << '\n';
}

void print_move(Point move, const std::vector<Report>& lines) {
    int rank = 0;
    for (const Report& report : lines) {
        std::cerr << ++rank << ". " << figures_text(report) << ": " << line_text(report) << '\n';
    }
    std::cout << to_string(move) << '\n';
}

// "open h8i9j6", "black", "white i7" or "two i7c3"
void print_decision(const OpeningReply& reply, bool wants_json) {
    const auto& [choice, stones] = reply.decision();
    if (wants_json) {
        const nlohmann::ordered_json all{{"version", 1},
                                         {"decision", decision_id(choice)},
                                         {"stones", format_points(stones)},
                                         {"decided_by", decider_id(reply.decider)}};
        std::cout << all.dump(2) << std::endl;
        return;
    }
    if (reply.decider != Decider::player) {
        std::cerr << render(message("Note: Cinque decided, since the player does not.")) << '\n';
    }
    std::cout << decision_id(choice) << (stones.empty() ? "" : " ") << format_points(stones)
              << std::endl;
}

void check_call(const MoveCall& call) {
    if (call.opening && !call.replays) {
        throw UsageError(message("--opening goes with --replay."));
    }
    if (!call.decides_swap2) {
        return;
    }
    if (call.replays || call.to_move || !call.colours.empty() || !call.excluded.empty()) {
        throw UsageError(
            message("--swap2 does not go with --replay, --to-move, --colours or --exclude."));
    }
    Swap2::at_decision(
        static_cast<int>(call.moves.size())); // Throws for any other number of stones.
}

void run_move(const MoveCall& call) {
    check_call(call);
    const PlayerChoice choice = resolve_and_warn(call.player);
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
    const auto fail = [&](const Fault& fault) {
        std::cerr << kept.text();
        throw Error(fault.reason);
    };
    if (call.decides_swap2) {
        const OpeningReply decided = ask_opening(*player, request);
        if (const Fault* fault = decided.fault()) {
            fail(*fault);
        }
        print_decision(decided, call.wants_json);
        return;
    }
    if (call.replays) {
        if (const auto fault = replay_earlier_moves(*player, request, call.opening.value_or(0))) {
            fail(*fault);
        }
    }
    BestLines lines(request.position, request.limits.lines);
    Watch watch;
    // An engine that reports would refuse a set-up position whose side to move it must guess.
    if (choice.origin != Origin::engine || (call.colours.empty() && !call.to_move)) {
        watch.report = [&](const Report& report) { lines.take(report); };
    }
    const Reply reply = ask(*player, request, watch);
    if (const Fault* fault = reply.fault()) {
        fail(*fault);
    }
    (call.wants_json ? print_move_json : print_move)(reply.point(), lines.sorted());
    std::cout.flush(); // Before the player is destroyed, which may crash.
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
    flags.value({"--memory", "BYTES", "The most memory to use, such as 70M"},
                [&limits](const std::string& typed) {
                    // Unlike a match, this command takes 0, and scripts may pass it.
                    const bool is_zero = parse_integer<std::int64_t>(typed) == 0;
                    limits.memory_bytes = is_zero ? std::int64_t{0} : parse_bytes(typed);
                });
    flags.integer({"--lines", "N", "How many of the best lines to search and show (1)"},
                  limits.lines, 1);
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
    flags.value({"--exclude", "POINTS", "Ask for the best move but these"},
                [call](const std::string& typed) { call->excluded = parse_points(typed); });
    flags.toggle({"--swap2", "", "Ask for a Swap2 decision, at 0, 3 or 5 stones"},
                 call->decides_swap2);
    flags.toggle({"--replay", "", "First ask for each of its earlier moves, as the game did"},
                 call->replays);
    flags.integer({"--opening", "N", "With --replay, the first stones that were given (0)"},
                  call->opening, std::size_t{0});
    flags.toggle({"--json", "", "Print one JSON object, with the lines"}, call->wants_json);
    flags.toggle({"--log", "", "Show the player's log and the protocol on standard error"},
                 call->shows_log);
    add_player_flags(flags, call->settings);
}

} // namespace cinque::cli
