// A player for Cinque. It wins when it can, stops a five, and otherwise makes the longest lines it
// can. Teach it more in worth().
//
// The headers beside <cinque/plugin.hpp> are the manual: board.hpp for the rules, tactics.hpp for
// threats and forced wins, and host.hpp for the log and for progress reports.
#include <cinque/plugin.hpp>
#include <cinque/random.hpp>

#include <vector>

namespace {

using cinque::Board;
using cinque::Point;
using cinque::Stone;

// How much a stone of this colour would gain at a free point.
int worth(const Board& board, Point point, Stone stone) {
    if (board.wins(point, stone)) {
        return 1'000'000;
    }
    int sum = 0;
    for (const Point step : cinque::directions) {
        const cinque::Run run = board.run_through(point, step, stone);
        const int open_ends =
            (board.is_free(run.first - step) ? 1 : 0) + (board.is_free(run.last() + step) ? 1 : 0);
        if (run.length < cinque::winning_length) {
            sum += open_ends * open_ends << (3 * run.length);
        }
    }
    return sum;
}

// One object plays one game. Keep whatever changes in it, never in a global.
class MyPlayer {
public:
    explicit MyPlayer(const cinque::Setup& setup)
        : defence_(static_cast<int>(setup.integer("defence"))) {}

    // The request holds the whole position every time, so Undo needs nothing from you.
    [[nodiscard]] Point choose_move(const cinque::Request& request,
                                    const cinque::Host& host) const {
        const Board& board = request.position.board();
        const Stone me = request.position.to_move();
        if (board.stone_count() == 0) {
            return board.centre();
        }

        std::vector<Point> best;
        int best_score = -1;
        for (const Point point : board.free_points()) {
            const int score = 100 * worth(board, point, me) +
                              defence_ * worth(board, point, cinque::opponent(me));
            if (score > best_score) {
                best_score = score;
                best.clear();
            }
            if (score == best_score) {
                best.push_back(point);
            }
        }
        host.log("best score " + std::to_string(best_score));

        // Take all chance from the seed, and any game can be played again exactly.
        cinque::Random random(cinque::derive_seed(request.seed, request.position.stones().size()));
        return random.pick(best);
    }

private:
    int defence_;
};

} // namespace

CINQUE_PLUGIN({.name = "Starter", .author = "", .version = "0.1"},
              cinque::player<MyPlayer>({
                  .id = "starter", // What you type on the command line.
                  .name = "Starter",
                  .description = "Makes long lines and blocks them.",
                  .options = {cinque::integer_option(
                      "defence", "How much the other side's lines count, in percent", 80, 10, 90)},
              }))
