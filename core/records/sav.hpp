// Yixin-Board's sav: the size on two lines, the number of moves, then "row column" for each.
#pragma once

#include "core/records/reading.hpp"

#include <string_view>

namespace cinque {

bool looks_like_sav(std::string_view text);
FoundGame read_sav(std::string_view text);

} // namespace cinque
