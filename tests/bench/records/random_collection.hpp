// A file's worth of games, for the benchmarks to read.
#pragma once

#include "core/records/formats.hpp"

#include <cstdint>
#include <string>

namespace cinque::test {

// Games of up to 20 to 80 moves, 50 on average, as in an engine match.
std::string random_collection(std::int64_t games, Format format);

} // namespace cinque::test
