// The file beside pbrain-cinque that names its player, for managers that pass no arguments.
#pragma once

#include "core/system/files.hpp"

#include <optional>
#include <string>

namespace cinque::brain {

// The PLAYER in lines such as "player = hard". Nothing if there is no file or it names none. Throws
// an Error that names the line which it cannot read.
std::optional<std::string> player_in_settings(const Path& file);

} // namespace cinque::brain
