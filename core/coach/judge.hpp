// The coach's questions to the solver. Each call blocks, and gives the same answer every time.
#pragma once

#include "core/judge/threat_solver.hpp"
#include "core/tasks/stop_signal.hpp"

#include <cinque/position.hpp>
#include <cinque/tactics/solution.hpp>

#include <cstdint>
#include <memory>

namespace cinque {

struct Effort {
    std::int64_t nodes = 60'000; // For one search.
    int searches = 12;           // One question may use the nodes of this many.
    const StopSignal* stop = nullptr;

    [[nodiscard]] bool is_stopped() const { return stop != nullptr && stop->is_stopped(); }
};

enum class Safety : std::uint8_t {
    holds,       // After `move` the opponent has no win by threats.
    may_hold,    // After `move` no win was found, but the search did not finish.
    may_be_lost, // Every move that was tried loses, but not all were tried.
    lost,        // Every legal move loses.
};

struct Defence {
    Safety safety = Safety::may_be_lost;
    Point move;   // The one that holds, or else the one that lasts longest.
    Solution win; // The opponent's, after `move`, in a lost position.
};

// Remembers its proofs, so ask one ThreatJudge about neighbouring positions. One thread at a time.
class ThreatJudge {
public:
    explicit ThreatJudge(const Effort& effort = {});
    ThreatJudge(const ThreatJudge&) = delete;
    ThreatJudge& operator=(const ThreatJudge&) = delete;
    ~ThreatJudge();

    // Like solve(), but also sees through a four that only puts off the loss.
    Solution find_win(const Position& position);

    // The best that the side to move can do against the opponent's wins by threats.
    Defence find_defence(const Position& position);

private:
    class Searches;
    std::unique_ptr<Searches> searches_;
};

} // namespace cinque
