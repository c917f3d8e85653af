// A player made from a PLAYER text, with its log.
#pragma once

#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/log_buffer.hpp"
#include "core/players/make_player.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <future>

namespace cinque::test {

// "h8", or "crash: Ada crashed…".
inline std::string outcome_of(const Reply& reply) {
    const Fault* const fault = reply.fault();
    return fault != nullptr ? std::string(fault_id(fault->kind)) + ": " + render(fault->reason)
                            : to_string(reply.point());
}

// The message of the Error that `action` throws.
template <class Action>
std::string error_of(const Action& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "no error";
}

// No test may depend on the machine being quick.
inline PlayerSettings patient_settings(Hosting hosting = Hosting::automatic) {
    return {.hosting = hosting, .time_margin = std::chrono::minutes(1), .gap = Milliseconds(0)};
}

struct Seated {
    explicit Seated(const std::string& spec, PlayerSettings settings = patient_settings())
        : Seated(resolve_player(spec), std::move(settings)) {}

    explicit Seated(const PlayerChoice& choice, PlayerSettings settings = patient_settings()) {
        settings.log = log.sink();
        player = make_player(choice, settings);
    }

    std::string answer(std::string_view moves, const Limits& limits = {},
                       const Watch& watch = {}) const {
        return outcome_of(ask(*player, {game_of(moves).position(), limits}, watch));
    }

    // Asks on another thread, and returns once the log has `text`.
    [[nodiscard]] std::future<std::string> think_until(const std::string& text,
                                                       const Watch& watch) const {
        auto reply =
            std::async(std::launch::async, [this, watch] { return answer("h8", {}, watch); });
        while (count_in_log(text) == 0 &&
               reply.wait_for(Milliseconds(2)) != std::future_status::ready) {
        }
        return reply;
    }

    [[nodiscard]] std::ptrdiff_t count_in_log(const std::string& text) const {
        return std::ranges::count_if(log.lines(), [&](const LogLine& line) {
            return format_log_line(line).find(text) != std::string::npos;
        });
    }

    LogBuffer log = LogBuffer();
    std::unique_ptr<Player> player;
};

} // namespace cinque::test
