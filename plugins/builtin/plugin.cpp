// The three players that come with the game. docs/builtin.md says how they choose.
#include "hard.hpp"
#include "scores.hpp"

#include <cinque/plugin.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace cinque::builtin {
namespace {

// A host may pass one seed for a whole game.
Random random_for(const Request& request) {
    return Random(derive_seed(request.seed, request.position.stones().size()));
}

struct Easy {
    static constexpr std::size_t choices = 3;
    // A point worth much less than the best would look random.
    static constexpr std::int64_t least_percent = 55;

    static Point choose_move(const Request& request, const Host& /*host*/) {
        Random random = random_for(request);
        std::vector<ScoredPoint> points = best_points(ThreatBoard(request.position.board()),
                                                      request.position.to_move(), choices, random);
        const std::int64_t least = points.front().score * least_percent / 100;
        std::erase_if(points, [least](const ScoredPoint& point) { return point.score < least; });
        return random.pick(points).point;
    }
};

struct Medium {
    static Point choose_move(const Request& request, const Host& /*host*/) {
        Random random = random_for(request);
        const ThreatBoard board(request.position.board());
        return best_points(board, request.position.to_move(), 1, random).front().point;
    }
};

struct Hard {
    static Point choose_move(const Request& request, const Host& host) {
        return choose_hard_move(request.position, random_for(request), host);
    }
};

} // namespace
} // namespace cinque::builtin

CINQUE_PLUGIN({.name = "Built-in players", .author = "Cinque", .version = CINQUE_BUILTIN_VERSION},
              cinque::player<cinque::builtin::Easy>({
                  .id = "easy",
                  .name = "Easy",
                  .description = "Relaxed, and overlooks things.",
              }),
              cinque::player<cinque::builtin::Medium>({
                  .id = "medium",
                  .name = "Medium",
                  .description = "Blocks your threats, but does not look ahead.",
              }),
              cinque::player<cinque::builtin::Hard>({
                  .id = "hard",
                  .name = "Hard",
                  .description = "Looks ahead, and finds wins made of fours.",
              }))
