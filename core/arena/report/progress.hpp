// How much longer a match will take.
#pragma once

#include "core/text/message.hpp"

#include <chrono>
#include <cstdint>

namespace cinque {

// "2:05 left", at the pace of the games `played` in the time `elapsed`. Empty before the first.
// An SPRT may end sooner.
Message time_left(std::int64_t played, std::chrono::duration<double> elapsed, std::int64_t to_play,
                  bool may_end_sooner);

} // namespace cinque
