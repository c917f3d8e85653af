#include "core/players/saved_options.hpp"

#include "core/players/catalogue.hpp"
#include "core/players/player_spec.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

namespace cinque {

std::vector<Message> apply_saved_options(PlayerChoice& player, const OptionValues& saved) {
    std::vector<Message> problems;
    for (const auto& [id, value] : saved) {
        try {
            set_option(player, id, value);
        } catch (const Error& error) {
            problems.push_back(
                message("A saved option of {0} is ignored. {1}", player.info.name, error.reason()));
        }
    }
    return problems;
}

std::vector<Message> ignored_saved_options(PlayerChoice player) {
    if (to_lower(parse_player_spec(player.spec).head) != player.info.id) {
        return {};
    }
    return apply_saved_options(player, read_saved_players().options[options_key(player)]);
}

} // namespace cinque
