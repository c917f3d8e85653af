// Tells whether bytes, such as a game's file, are still as they were.
#pragma once

#include <cstdint>
#include <string_view>

namespace cinque {

// CRC-32, as PNG defines it. Stored files depend on that.
std::uint32_t checksum_of(std::string_view bytes);

} // namespace cinque
