// The matches that the window keeps in the user's data folder.
#pragma once

#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <ctime>
#include <string>
#include <vector>

namespace cinque {

Path matches_folder();

// One in there that does not exist yet.
Path unused_match_folder(const std::string& name);

struct PastMatch {
    Path folder;
    Message title;           // The folder's name, if its terms cannot be read.
    std::size_t players = 0; // 0 in that case.
    std::time_t last_played = 0;
};

// The latest first.
std::vector<PastMatch> past_matches();

} // namespace cinque
