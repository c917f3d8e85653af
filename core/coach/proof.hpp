// The proof that Black wins, as the player Perfect reports it.
#pragma once

#include "core/players/player.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace cinque {

struct ProofStep {
    Point move;
    int moves_left = 0; // Black makes five within so many moves, this one included.
};

struct Defence {
    Point move;
    ProofStep answer;
};

// Any threads may use one at once. The calls block, and throw an Error if the player cannot be
// loaded, fails or is stopped.
class Proof {
public:
    // Asks Perfect, which is loaded when it is first needed.
    Proof();
    explicit Proof(std::function<std::unique_ptr<Player>()> make_player);

    // For Black to move, in a game that is not over. Nothing if the proof does not cover it.
    std::optional<ProofStep> step(const Position& position, const StopSignal& stop);

    // After a move of the proof's: a reply that leaves Black `enough` moves to make, or else the
    // most. The seed chooses among several.
    Defence toughest_defence(const Position& position, int enough, std::uint64_t seed,
                             const StopSignal& stop);

private:
    std::function<std::unique_ptr<Player>()> make_player_;
    std::mutex mutex_;
    std::unique_ptr<Player> player_;
};

} // namespace cinque
