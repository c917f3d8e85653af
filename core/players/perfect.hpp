// What the core knows of the shipped player Perfect: its name, and the game that it is proven to
// win. It reports a move as proven only while that proof covers the game.
#pragma once

#include "core/text/strings.hpp"

#include <cinque/board.hpp>

#include <string_view>

namespace cinque {

inline constexpr std::string_view perfect_id = "perfect";

// `spec` is a PLAYER, with or without options.
inline bool is_perfect(std::string_view spec) {
    return to_lower(spec.substr(0, spec.find(','))) == perfect_id;
}

// The proof is Black's, and starts from this board without a stone on it.
inline constexpr int proven_size = 15;
inline constexpr Rule proven_rule = Rule::freestyle;

} // namespace cinque
