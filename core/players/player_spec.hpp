// The grammar of a PLAYER text: who plays, then options after commas.
#pragma once

#include "core/players/options.hpp"
#include "core/system/files.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace cinque {

struct PlayerSpec {
    std::string head;         // A name, a path, a path with #id, or a command.
    std::optional<Path> file; // If the head names a file that exists.
    std::string id;           // What follows that file's '#'.
    OptionValues options;     // Not yet checked. "name" is among them.
};

// The longest start that names a file is taken whole, commas and all. Throws a UsageError.
PlayerSpec parse_player_spec(std::string_view text);

// "threads=2,name=\"Ada, again\"". In quotes, "" is a quote. Throws a UsageError.
OptionValues parse_assignments(std::string_view text);

// The reverse, with a comma before each.
std::string format_assignments(const OptionValues& values);

} // namespace cinque
