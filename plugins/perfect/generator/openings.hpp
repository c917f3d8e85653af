// The generator's work, divided by White's first reply to Black's stone in the centre.
#pragma once

#include "core/arena/terms.hpp"
#include "core/system/files.hpp"

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

namespace cinque::perfect {

struct SearchPlan {
    Shard shard;
    int goal = 18;                  // Longer wins, in Black's moves, are searched again.
    std::int64_t nodes = 5'000'000; // Master's, for that, after each first reply.
};

// Proves the shard's replies into `log`, going on from what that holds.
void search_openings(const SearchPlan& plan, const Path& log, std::ostream& progress);

// The bytes of a book. Throws an Error that names a reply that no log has proven.
std::string pack_logs(const std::vector<Path>& logs);

} // namespace cinque::perfect
