// The file that has each forfeit's reason, the command that repeats it, and the player's log.
#pragma once

#include "core/system/files.hpp"

#include <mutex>
#include <optional>
#include <string_view>

namespace cinque {

class ForfeitLog {
public:
    // A match without a folder gets a new file in the user's data folder, at its first forfeit.
    explicit ForfeitLog(const std::optional<Path>& match_folder);

    // From any thread. Returns the file. If that cannot be written, a match with a folder gets an
    // Error. One without gets nothing, because stopping it would lose all its games.
    std::optional<Path> add(std::string_view details);

private:
    bool has_folder_;
    std::mutex mutex_;
    Path file_;
};

} // namespace cinque
