// Master as a whole: give it a request and it thinks, on as many threads as it may use.
#pragma once

#include "plugins/master/network/kernels.hpp"
#include "plugins/master/search/deepening.hpp"

#include <cinque/request.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace cinque::master {

struct EngineOptions {
    int threads = 1;
    std::size_t table_bytes = std::size_t{64} << 20U; // At most: a short search takes less.
    int depth = deepest_iteration;
    std::optional<std::int64_t> nodes{}; // For each move, on top of the request's limits.
    int sight = deepest_ply;             // The most plies in a solver's win that it can see.
    // A search with a limit of nodes or depth starts afresh, so that its move depends on the
    // request alone, unless it goes on with a proven win. This keeps what earlier searches found
    // all the same.
    bool always_remembers = false;
    // With one sensible move and a limit, whether it still searches, to report what the move is
    // worth. The move is the same either way.
    bool values_forced_moves = true;
    Tuning tuning{};
    Kernels kernels = usable_kernels().front();
};

// Both may be empty. `should_stop` is called on any of the search's threads.
struct Observer {
    std::function<bool()> should_stop{};
    std::function<void(const Report&)> report{};
};

struct Decision {
    Point move;
    Score score = 0;
    std::int64_t nodes = 0;
};

class Engine {
public:
    // `weights` must outlive it.
    explicit Engine(const Weights& weights, EngineOptions options = {});

    // The game must not be over.
    Decision think(const Request& request, const Observer& observer = {});

    [[nodiscard]] const EngineOptions& options() const { return options_; }

private:
    void prepare_memory(const Limits& limits, std::int64_t expected_nodes, bool must_remember);
    [[nodiscard]] bool is_counted(const Limits& limits) const;
    [[nodiscard]] bool continues_win(const Position& position) const;

    const Weights* weights_;
    EngineOptions options_;
    HashTable table_;
    std::optional<Position> won_;       // After its last move, if that was proven to win.
    std::vector<Workspace> workspaces_; // One for each thread.
};

} // namespace cinque::master
