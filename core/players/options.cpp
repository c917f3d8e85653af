#include "core/players/options.hpp"

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <cstdint>
#include <vector>

namespace cinque {
namespace {

std::string checked_switch(const OptionInfo& option, std::string_view value) {
    const std::string word = to_lower(value);
    if (word == "true" || word == "on" || word == "yes" || word == "1") {
        return "true";
    }
    if (word == "false" || word == "off" || word == "no" || word == "0") {
        return "false";
    }
    throw UsageError(message("The option {0} is true or false, not \"{1}\".", option.id, value));
}

std::string checked_integer(const OptionInfo& option, std::string_view value) {
    const auto number = parse_integer<std::int64_t>(value);
    if (!number || *number < option.minimum || *number > option.maximum) {
        throw UsageError(message("The option {0} is a whole number from {1} to {2}, not \"{3}\".",
                                 option.id, option.minimum, option.maximum, value));
    }
    return std::to_string(*number);
}

std::string checked_choice(const OptionInfo& option, std::string_view value) {
    for (const std::string& choice : option.choices) {
        if (to_lower(choice) == to_lower(value)) {
            return choice;
        }
    }
    throw UsageError(message("The option {0} is one of {1}, not \"{2}\".", option.id,
                             join(option.choices, ", "), value));
}

} // namespace

std::string checked_value(const OptionInfo& option, std::string_view value) {
    switch (option.type) {
    case OptionType::on_off:
        return checked_switch(option, trim(value));
    case OptionType::integer:
        return checked_integer(option, trim(value));
    case OptionType::choice:
        return checked_choice(option, trim(value));
    case OptionType::text:
        break;
    }
    if (value.find_first_of("\r\n") != std::string_view::npos) {
        throw UsageError(message("The option {0} is a single line of text.", option.id));
    }
    return std::string(value);
}

std::string checked_value(const PlayerInfo& player, std::string_view id, std::string_view value) {
    std::vector<std::string> known{"name"};
    for (const OptionInfo& option : player.options) {
        if (option.id == id) {
            return checked_value(option, value);
        }
        known.push_back(option.id);
    }
    throw UsageError(message("{0} has no option \"{1}\". Its options are: {2}.", player.name, id,
                             join(known, ", ")));
}

const std::string& value_of(const OptionInfo& option, const OptionValues& chosen) {
    const auto found = chosen.find(option.id);
    return found == chosen.end() ? option.default_value : found->second;
}

} // namespace cinque
