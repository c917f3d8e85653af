// Tells whether a game's file is still as it was read.
#pragma once

#include <cstdint>
#include <string_view>

namespace cinque {

// For GameSource::checksum.
std::uint32_t checksum_of(std::string_view bytes);

} // namespace cinque
