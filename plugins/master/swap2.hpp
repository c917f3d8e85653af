// Master's decisions in a Swap2 opening.
#pragma once

#include "plugins/master/engine.hpp"

#include <vector>

namespace cinque::master {

// The points, as plugin.h specifies them for decide_swap2. All its searches share the limits.
std::vector<Point> decide_swap2(Engine& engine, const Request& request,
                                const Observer& observer = {});

} // namespace cinque::master
