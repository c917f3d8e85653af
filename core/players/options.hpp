// The values of a player's options, checked against what it declares.
#pragma once

#include <cinque/info.hpp>

#include <map>
#include <string>
#include <string_view>

namespace cinque {

// By id. An option that is missing has its default.
using OptionValues = std::map<std::string, std::string>;

// The value in the form that plugin.h promises. Throws a UsageError that says what is allowed.
std::string checked_value(const OptionInfo& option, std::string_view value);

// The same for the player's option `id`, which may not exist.
std::string checked_value(const PlayerInfo& player, std::string_view id, std::string_view value);

// The chosen value, or else the default.
const std::string& value_of(const OptionInfo& option, const OptionValues& chosen);

} // namespace cinque
