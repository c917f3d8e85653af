// The release that this is.
#pragma once

#include <string>

namespace cinque {

// "1.0.0"
std::string program_version();

} // namespace cinque
