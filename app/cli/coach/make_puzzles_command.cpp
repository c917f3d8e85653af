#include "app/cli/coach/commands.hpp"
#include "core/coach/puzzle_maker.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"

#include <cstdint>
#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct MakePuzzlesCall {
    std::string black = "hard";
    std::string white = "hard";
    PuzzleOrder order;
};

void run_make_puzzles(const MakePuzzlesCall& call) {
    const auto black = make_player(resolve_player(call.black));
    const auto white = make_player(resolve_player(call.white));
    std::cout << format_puzzles(make_puzzles(*black, *white, call.order, [&](std::size_t made) {
        constexpr std::size_t puzzles_between_reports = 20;
        if (made % puzzles_between_reports == 0) {
            std::cerr << render(message("Puzzles made: {0} of {1}", made, call.order.count))
                      << '\n';
        }
    }));
}

} // namespace

void add_make_puzzles_command(Flags& program) {
    const auto call = std::make_shared<MakePuzzlesCall>();
    Flags flags = program.command("make-puzzles", "Make proven puzzles from self-play",
                                  "cinque-cli make-puzzles --count 40 > puzzles.txt",
                                  [call] { run_make_puzzles(*call); });
    flags.integer({"--count", "N", "How many to make (240)"}, call->order.count, std::size_t{1},
                  std::size_t{1'000'000});
    flags.integer({"--longest", "N", "The most moves that a win may take (9)"}, call->order.longest,
                  2, 20);
    flags.text({"--black", "PLAYER", "Who plays Black (hard)"}, call->black);
    flags.text({"--white", "PLAYER", "Who plays White (hard)"}, call->white);
    flags.size(call->order.size);
    flags.integer({"--seed", "N", "Chooses the games (0)"}, call->order.seed, std::uint64_t{0});
}

} // namespace cinque::cli
