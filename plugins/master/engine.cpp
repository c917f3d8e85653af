#include "plugins/master/engine.hpp"

#include "plugins/master/search/hardest_defence.hpp"

#include <algorithm>
#include <future>
#include <limits>

namespace cinque::master {
namespace {

constexpr std::int64_t kibibyte = 1024;
// What a memory limit must cover besides the hash table: the process with the weights in it, and
// each thread's stack, workspace and solver.
constexpr std::int64_t process_bytes = 10 * kibibyte * kibibyte;
constexpr std::int64_t thread_bytes = 6 * kibibyte * kibibyte;
constexpr std::int64_t smallest_table = 64 * kibibyte;
// The table has room for the positions of this many searches.
constexpr std::int64_t searches_per_table = 2;

Report report_of(const PrincipalVariation& line, std::size_t index, int depth, std::int64_t nodes) {
    Report report{.rank = static_cast<int>(index) + 1,
                  .depth = depth,
                  .nodes = nodes,
                  .score = line.score,
                  .win_probability = win_probability(line.score),
                  .proven = proven_moves(line.score)};
    for (const Cell cell : line.moves) {
        report.line.push_back(to_point(cell));
    }
    return report;
}

// Lazy SMP: helpers search the same position, and help through the hash table.
class Helpers {
public:
    explicit Helpers(Budget& budget) : budget_(budget) {}
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;
    ~Helpers() { budget_.end(); } // The futures then wait for their threads.

    void start(std::function<void()> work) {
        running_.push_back(std::async(std::launch::async, std::move(work)));
    }

private:
    Budget& budget_;
    std::vector<std::future<void>> running_;
};

} // namespace

Engine::Engine(const Weights& weights, EngineOptions options)
    : weights_(&weights), options_(options) {}

Decision Engine::think(const Request& request, const Observer& observer) {
    Limits limits = request.limits;
    if (options_.nodes) {
        limits.nodes = std::min(limits.nodes.value_or(*options_.nodes), *options_.nodes);
    }
    Budget budget(limits, observer.should_stop);
    prepare_memory(limits, budget.expected_nodes(), continues_win(request.position));

    const auto search = [&](Workspace& workspace, const Deepening::Plan& plan) {
        Meter meter(budget);
        const Searcher::Surroundings surroundings{workspace,       table_,       meter,
                                                  options_.tuning, request.seed, options_.sight};
        return Deepening(request.position, surroundings, budget).run(plan);
    };
    Deepening::Plan plan{.last_depth = options_.depth,
                         .lines = static_cast<std::size_t>(std::max(limits.lines, 1)),
                         .values_forced_moves = options_.values_forced_moves};
    for (const Point point : request.excluded) {
        plan.excluded.push_back(to_cell(point));
    }
    int depth_reached = 0;
    if (observer.report) {
        plan.report = [&](int depth, std::span<const PrincipalVariation> lines) {
            depth_reached = depth;
            for (std::size_t index = 0; index < lines.size(); ++index) {
                observer.report(report_of(lines[index], index, depth, budget.nodes()));
            }
        };
    }

    PrincipalVariation best;
    std::vector<PrincipalVariation> helpers_best(workspaces_.size());
    {
        Helpers helpers(budget);
        for (std::size_t thread = 1; thread < workspaces_.size(); ++thread) {
            // Different depths keep the threads out of step.
            helpers.start([&, thread] {
                helpers_best[thread] =
                    search(workspaces_[thread], {.first_depth = 1 + static_cast<int>(thread % 4),
                                                 .lines = plan.lines,
                                                 .is_helper = true,
                                                 .excluded = plan.excluded});
            });
        }
        best = search(workspaces_.front(), plan);
        // A counted search, or one of chosen moves, is asked for its proof and not for a game.
        if (is_loss(best.score) && budget.is_limited() && !is_counted(limits) && plan.lines == 1 &&
            plan.excluded.empty()) {
            const Cell longest = best.moves.front();
            best = hardest_defence(request.position, best, workspaces_.front(), options_.tuning,
                                   budget);
            if (plan.report && best.moves.front() != longest) {
                plan.report(depth_reached, {&best, 1});
            }
        }
    }
    for (const PrincipalVariation& line : helpers_best) {
        if (is_win(line.score) && line.score > best.score) {
            best = line;
        }
    }
    const Point move = to_point(best.moves.front());
    won_.reset();
    if (is_win(best.score)) {
        won_.emplace(request.position).play(move);
    }
    return {move, best.score, budget.nodes()};
}

bool Engine::is_counted(const Limits& limits) const {
    return limits.nodes || options_.depth < deepest_iteration;
}

bool Engine::continues_win(const Position& position) const {
    if (!won_ || position.stones().empty()) {
        return false;
    }
    Position before = position;
    before.take_back();
    return before == *won_;
}

void Engine::prepare_memory(const Limits& limits, std::int64_t expected_nodes, bool must_remember) {
    const std::int64_t available =
        limits.memory_bytes.value_or(std::numeric_limits<std::int64_t>::max()) - process_bytes;
    const auto threads =
        std::clamp<std::int64_t>(available / 2 / thread_bytes, 1, options_.threads);
    if (std::ssize(workspaces_) != threads) {
        workspaces_.resize(static_cast<std::size_t>(threads),
                           {Evaluator(*weights_, options_.kernels)});
    }

    const std::int64_t allowed =
        std::max(smallest_table, std::min(available - threads * thread_bytes,
                                          static_cast<std::int64_t>(options_.table_bytes)));
    const std::int64_t useful = expected_nodes * threads * searches_per_table *
                                static_cast<std::int64_t>(HashTable::bytes_per_position);
    const auto wanted = static_cast<std::size_t>(std::clamp(useful, smallest_table, allowed));
    const bool wants_another =
        (is_counted(limits) && !options_.always_remembers) || table_.bytes() * 2 <= wanted;
    if ((wants_another && !must_remember) || table_.bytes() > static_cast<std::size_t>(allowed)) {
        table_.reset(wanted);
    }
    table_.age();
}

} // namespace cinque::master
