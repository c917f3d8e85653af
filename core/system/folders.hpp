// Where the program's and the user's files are. None of these functions creates a folder.
#pragma once

#include "core/system/files.hpp"

namespace cinque {

Path program_folder();

// The shipped plugins of an installed copy.
Path installed_plugin_folder();

// Where CMake's find_package(Cinque) succeeds, for a built copy and for an installed one.
Path sdk_prefix();

// The user's settings. CINQUE_USER_DIR, if set, stands in for this folder and the next.
Path user_config_folder();

// The user's scores, games and plugins.
Path user_data_folder();

} // namespace cinque
