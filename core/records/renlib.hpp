// RenLib's opening libraries: one tree on 15×15, with comments, marks and labels.
#pragma once

#include "core/records/reading.hpp"

#include <string_view>

namespace cinque {

bool is_renlib(std::string_view bytes);

// A mark becomes MA on its move. A label becomes LB on the move before, where RenLib shows it.
FoundGame read_renlib(std::string_view bytes, const ReadOptions& options);

} // namespace cinque
