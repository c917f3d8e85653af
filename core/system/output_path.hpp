// Finds out before long work whether its result can be saved.
#pragma once

#include "core/system/files.hpp"

namespace cinque {

// Throws the Error that write_file() would, as far as that can be known now. It changes no file.
void check_writable(const Path& file);

} // namespace cinque
