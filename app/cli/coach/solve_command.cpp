#include "app/cli/coach/commands.hpp"
#include "app/cli/coach/reports.hpp"
#include "core/game/notation.hpp"
#include "core/judge/find_win.hpp"
#include "core/judge/threat_solver.hpp"

#include <cstdint>
#include <iostream>
#include <memory>
#include <string>

namespace cinque::cli {
namespace {

struct SolveCall {
    std::vector<Point> moves;
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    SolveLimits limits{.nodes = usual_solve_nodes};
    bool json = false;
};

void run_solve(const SolveCall& call) {
    const Game game = replay(call.moves, call.size, call.rule);
    if (game.is_over()) {
        throw Error(message("The game is already over."));
    }
    Judge judge;
    const Solution solution = call.limits.forcing == Forcing::fours
                                  ? solve(game.position(), call.limits)
                                  : find_win(judge, game.position(), call.limits.nodes);
    std::cout << (call.json ? solution_json(solution, game.to_move())
                            : solution_text(solution, game.to_move(), call.limits.forcing));
}

} // namespace

void add_solve_command(Flags& program) {
    const auto call = std::make_shared<SolveCall>();
    Flags flags =
        program.command("solve", "Look for a forced win for the side to move",
                        "cinque-cli solve h8a1i8a15j9o1j10o15", [call] { run_solve(*call); });
    flags.value({"POSITION", "", "The moves so far, Black first", true},
                [call](const std::string& typed) { call->moves = parse_points(typed); });
    flags.size(call->size);
    flags.rule(call->rule);
    flags.integer(
        {"--nodes", "N", "The most nodes to search (" + std::to_string(call->limits.nodes) + ")"},
        call->limits.nodes, std::int64_t{1});
    flags.toggle({"--fours", "", "Attack with fours only, not with threes"},
                 [call] { call->limits.forcing = Forcing::fours; });
    flags.toggle({"--json", "", "Print one JSON object"}, call->json);
}

} // namespace cinque::cli
