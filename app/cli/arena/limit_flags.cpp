#include "app/cli/arena/limit_flags.hpp"

#include "core/arena/quantities.hpp"

namespace cinque::cli {

void add_match_limit_flags(Flags& flags, Limits& limits) {
    flags.integer({"--move-time", "MS", "The time for each move (100, without another limit)"},
                  limits.move_time, 0);
    flags.integer({"--game-time", "MS", "Each side's time for a game"}, limits.time_left, 1);
    flags.integer({"--increment", "MS", "What each move adds to it"}, limits.increment, 0);
    flags.integer({"--nodes", "N", "The most nodes for each move"}, limits.nodes, std::int64_t{1});
    flags.value({"--memory", "BYTES", "The most memory that each player should use, such as 70M"},
                [&limits](const std::string& typed) { limits.memory_bytes = parse_bytes(typed); });
}

} // namespace cinque::cli
