// The options that a tuning run varies, as the user names them.
#pragma once

#include "core/players/player_choice.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

struct VariedOption {
    std::string id;
    std::int64_t minimum = 0;
    std::int64_t maximum = 0; // More than the minimum.
    std::int64_t start = 0;

    friend bool operator==(const VariedOption&, const VariedOption&) = default;
};

// Reads "defence,depth=2..8". Each starts from the player's value, and without a range of its own
// has the declared one. Throws a UsageError.
std::vector<VariedOption> parse_varied_options(std::string_view typed, const PlayerChoice& player);

} // namespace cinque
