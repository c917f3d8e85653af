#include "core/judge/threat_solver.hpp"

#include <cinque/tactics/solver.hpp>

#include <algorithm>

namespace cinque {

Solution solve(const Position& position, const SolveLimits& limits) {
    constexpr std::int64_t fewest_slots = 1 << 10;
    constexpr std::int64_t most_slots = 1 << 22;
    ThreatBoard board(position.board());
    Solver solver(static_cast<std::size_t>(std::clamp(limits.nodes / 2, fewest_slots, most_slots)));
    return solver.solve(board, position.to_move(), limits);
}

} // namespace cinque
