// Puts a suite's positions to a player, and has the judge mark the answers.
#pragma once

#include "core/arena/match_control.hpp"
#include "core/judge/judge.hpp"
#include "core/players/make_player.hpp"
#include "core/suites/suite.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

namespace cinque {

// One of the listed best moves, or one that the judge finds as good: any win where there is a win.
bool is_right_answer(Judge& judge, const TestPosition& test, Point move,
                     const StopSignal* stop = nullptr);

struct MarkedAnswer {
    Answer answer;
    bool is_right = false;
};

struct SuiteSetup {
    PlayerChoice player;
    Limits limits{};
    std::uint64_t seed = 0;
    PlayerSettings player_settings{};
    int jobs = 1;
};

// Calls `marked` with each position's index, one call at a time and in no fixed order. Returns
// early if `control` is stopped. Throws an Error if the player cannot be started.
void run_suite(const Suite& suite, const SuiteSetup& setup, MatchControl& control,
               const std::function<void(std::size_t, MarkedAnswer)>& marked);

} // namespace cinque
