// The steps of the strength setting. A weaker step sees less far, and plays the best that it sees.
#pragma once

#include "plugins/master/engine.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cinque::master {

struct StrengthStep {
    std::int64_t nodes;
    int sight;
};

// People keep scores against these, so each stays as strong as in release 1.0.0: docs/benchmarks.md
// has the measurements. The step after these has no limits.
inline constexpr std::array<StrengthStep, 7> limited_steps{{
    {9, 9},
    {38, 13},
    {88, deepest_ply},
    {250, deepest_ply},
    {600, deepest_ply},
    {1350, deepest_ply},
    {4400, deepest_ply},
}};

inline constexpr int full_strength = static_cast<int>(limited_steps.size()) + 1;

// `strength` is from 1 to full_strength.
inline void limit_strength(EngineOptions& options, int strength) {
    if (strength < full_strength) {
        const StrengthStep limits = limited_steps.at(static_cast<std::size_t>(strength - 1));
        options.nodes = limits.nodes;
        options.sight = limits.sight;
        options.threads = 1;
        options.values_forced_moves = false; // A proof found there would help its next move.
    }
}

} // namespace cinque::master
