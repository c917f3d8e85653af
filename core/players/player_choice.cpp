#include "core/players/player_choice.hpp"

#include "core/players/player_spec.hpp"

namespace cinque {

OptionValues all_options_of(const PlayerChoice& player) {
    OptionValues options = player.options;
    for (const OptionInfo& option : player.info.options) {
        options.emplace(option.id, option.default_value);
    }
    return options;
}

std::string full_spec(const PlayerChoice& choice) {
    return (choice.address.empty() ? choice.spec : choice.address) +
           format_assignments(all_options_of(choice));
}

} // namespace cinque
