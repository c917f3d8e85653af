#include "plugins/master/swap2.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <utility>

namespace cinque::master {
namespace {

// A lead below this, about 52%, is no reason to take a colour.
constexpr Score least_lead = 16;

// A placing is searched again, with more nodes, while its score is within the error of a search so
// short. Each round is taken to leave two thirds of the error of the one before.
constexpr std::int64_t first_round_nodes = 64;
constexpr std::int64_t round_growth = 4;
constexpr int most_rounds = 8;
constexpr Score first_round_error = 90;
constexpr int most_placings = 500;

// A new stone is within so many lines of an earlier one, and the first keeps this far from the
// edge.
constexpr int stone_reach = 3;
constexpr int edge_distance = 2;

struct Placing {
    std::vector<Point> points;
    Score score = 0;
    Score error = best_estimate;

    // The most that it may be worth to whoever then picks a colour.
    [[nodiscard]] Score worst_lead() const { return std::abs(score) + error; }
};

class Swap2Search {
public:
    Swap2Search(Engine& engine, const Request& request, const Observer& observer)
        : engine_(engine), request_(request), observer_(observer),
          budget_(request.limits, observer.should_stop),
          random_(derive_seed(request.seed, request.position.stones().size())) {}

    std::vector<Point> decide() {
        const std::size_t stones = request_.position.stones().size();
        if (stones == 0) {
            return evenest_placing(3).points;
        }
        const bool may_add_two = stones == 3;
        const Decision as_white = may_add_two ? first_look() : engine_.think(request_, observer_);
        if (may_add_two && std::abs(as_white.score) < least_lead) {
            Placing added = evenest_placing(2);
            if (added.error < first_round_error && std::abs(added.score) < least_lead) {
                return std::move(added.points);
            }
        }
        return as_white.score > 0 ? std::vector{as_white.move} : std::vector<Point>();
    }

private:
    // Leaves half of the budget for finding two stones.
    Decision first_look() {
        return search(request_.position, budget_.expected_nodes() / 2, 0.5, observer_.report);
    }

    Placing evenest_placing(std::size_t count) {
        Placing best = examined(random_points(count));
        for (int tried = 1; tried < most_placings && !is_spent(1); ++tried) {
            Placing placing = examined(random_points(count));
            if (placing.worst_lead() < best.worst_lead()) {
                best = std::move(placing);
            }
        }
        return best;
    }

    Placing examined(std::vector<Point> points) {
        Position position = request_.position;
        for (const Point point : points) {
            position.play(point);
        }
        Placing placing{std::move(points)};
        std::int64_t nodes = first_round_nodes;
        Score error = first_round_error;
        for (int round = 0; round < most_rounds; ++round) {
            const std::int64_t left = budget_.expected_nodes() - budget_.nodes();
            placing.score =
                search(position, request_.limits.nodes ? std::min(nodes, left) : nodes, 1).score;
            if (is_spent(1)) {
                break; // The round was cut short, so the error is no smaller for it.
            }
            placing.error = error;
            if (std::abs(placing.score) > error ||
                nodes >= engine_.options().nodes.value_or(nodes + 1)) {
                break;
            }
            nodes *= round_growth;
            error = error * 2 / 3;
        }
        return placing;
    }

    std::vector<Point> random_points(std::size_t count) {
        Position position = request_.position;
        const auto between = [this](int least, int most) {
            return least +
                   static_cast<int>(random_.below(static_cast<std::size_t>(most - least) + 1));
        };
        const int far_edge = position.size() - 1 - edge_distance;
        std::vector<Point> points;
        while (points.size() < count) {
            Point point;
            if (position.stones().empty()) {
                point = {between(edge_distance, far_edge), between(edge_distance, far_edge)};
            } else {
                point = random_.pick(position.stones()).point;
                point = point + Point{between(-stone_reach, stone_reach),
                                      between(-stone_reach, stone_reach)};
            }
            if (position.board().is_free(point)) {
                position.play(point);
                points.push_back(point);
            }
        }
        return points;
    }

    // It ends after `nodes`, or when `share` of the request's time is used.
    Decision search(const Position& position, std::int64_t nodes, double share,
                    std::function<void(const Report&)> report = {}) {
        const Limits limits{.nodes = nodes, .memory_bytes = request_.limits.memory_bytes};
        const Decision found = engine_.think({position, limits, request_.seed},
                                             {[&] { return is_spent(share); }, std::move(report)});
        budget_.renew(found.nodes);
        return found;
    }

    bool is_spent(double share) {
        return budget_.renew(0) == 0 || !budget_.allows_iteration(share);
    }

    Engine& engine_;
    const Request& request_;
    const Observer& observer_;
    Budget budget_;
    Random random_;
};

} // namespace

std::vector<Point> decide_swap2(Engine& engine, const Request& request, const Observer& observer) {
    return Swap2Search(engine, request, observer).decide();
}

} // namespace cinque::master
