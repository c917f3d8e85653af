#include "plugins/perfect/strategy.hpp"

#include "plugins/perfect/strategy/choice.hpp"

#include <set>
#include <utility>
#include <vector>

namespace cinque::perfect {
namespace {

// Looks for a game of the strategy's that leads to a position's stones.
class Retracing {
public:
    explicit Retracing(const Position& position) {
        for (const auto& [point, stone] : position.stones()) {
            const Cell cell = cell_at(point.x, point.y);
            (stone == Stone::black ? goal_.black : goal_.white).add(cell);
            if (stone == Stone::white) {
                replies_.push_back(cell);
            }
        }
    }

    // The strategy's move at the end of that game.
    std::optional<Win> run() {
        return goal_.black.size() == goal_.white.size() ? go_on({}) : std::nullopt;
    }

private:
    std::optional<Win> go_on(const Stones& stones) {
        if (!seen_.emplace(stones.black.words(), stones.white.words()).second) {
            return std::nullopt;
        }
        const std::optional<Win> win = choose(shipped_book(), stones);
        if (stones == goal_) {
            return win;
        }
        // A game that ends too soon cannot get there, which cuts most wrong orders short.
        if (!win || win->moves_left <= (goal_.black - stones.black).size()) {
            return std::nullopt;
        }
        for (Symmetry symmetry = 0; symmetry < symmetry_count; ++symmetry) {
            const Cell move = turned(win->move, symmetry);
            if (goal_.black.contains(move) && turned(stones, symmetry) == stones) {
                if (const std::optional<Win> last = try_replies(stones.with_black(move))) {
                    return last;
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Win> try_replies(const Stones& stones) {
        for (const Cell reply : replies_) {
            if (!stones.white.contains(reply)) {
                if (const std::optional<Win> last = go_on(stones.with_white(reply))) {
                    return last;
                }
            }
        }
        return std::nullopt;
    }

    Stones goal_;
    std::vector<Cell> replies_; // In the order given, which is nearly always the game's.
    std::set<std::pair<Cells::Words, Cells::Words>> seen_;
};

} // namespace

std::optional<ProvenMove> proven_move(const Position& position) {
    if (position.size() != board_size || position.rule() != Rule::freestyle ||
        position.to_move() != Stone::black) {
        return std::nullopt;
    }
    const std::optional<Win> win = Retracing(position).run();
    if (!win) {
        return std::nullopt;
    }
    return ProvenMove{{x_of(win->move), y_of(win->move)}, win->moves_left};
}

} // namespace cinque::perfect
