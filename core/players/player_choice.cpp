#include "core/players/player_choice.hpp"

#include "core/players/player_spec.hpp"

namespace cinque {

std::string full_spec(const PlayerChoice& choice) {
    OptionValues values = choice.options;
    for (const OptionInfo& option : choice.info.options) {
        values.try_emplace(option.id, option.default_value);
    }
    return (choice.address.empty() ? choice.spec : choice.address) + format_assignments(values);
}

} // namespace cinque
