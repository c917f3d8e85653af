// Finds out whether an outside engine knows SWAP2BOARD, and how it wants the stones.
#pragma once

#include "core/players/player.hpp"
#include "core/players/protocol/request_writer.hpp"

#include <functional>
#include <optional>
#include <string>

namespace cinque {

struct Swap2Trial {
    protocol::Swap2Dialect dialect = protocol::Swap2Dialect::none;
    std::optional<Fault> failure{}; // Why it has no dialect.
    bool is_conclusive = false;     // Otherwise the engine is to be tried again.
};

using Swap2Question = std::function<Swap2Answer(const Request&, protocol::Swap2Dialect)>;

// Has the engine open a game on the request's board, and then answer three stones.
Swap2Trial run_swap2_trial(const std::string& name, const Request& request,
                           const Swap2Question& ask_engine);

} // namespace cinque
