// A match's plan as JSON, but for its book and its shard. Include this from source files only: it
// brings nlohmann/json with it.
#pragma once

#include "core/arena/terms.hpp"

#include <nlohmann/json.hpp>

namespace cinque {

// Each key is the name of its flag, so that a difference can be told in the user's own terms.
nlohmann::json plan_json(const MatchPlan& plan);

// Throws a std::exception for a value that is missing or of the wrong kind.
MatchPlan plan_from_json(const nlohmann::json& settings);

} // namespace cinque
