// Tests a plugin or an engine, holding it only to what it declares.
#pragma once

#include "core/players/make_player.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace cinque {

enum class CheckOutcome : std::uint8_t { passed, failed, skipped };

struct CheckResult {
    std::string id; // "clock"
    Message title;
    CheckOutcome outcome = CheckOutcome::passed;
    Message detail; // What went wrong, or why it was skipped. May be empty.
    // The rest is for a failure.
    Message advice;
    std::optional<Request> request;
    std::string log;
    bool is_swap2_decision = false; // What the request asked for.
};

// Calls `done` after each check. Every time limit scales with the settings' margin.
void check_player(const PlayerChoice& choice, const PlayerSettings& settings, std::uint64_t seed,
                  const std::function<void(const CheckResult&)>& done);

} // namespace cinque
