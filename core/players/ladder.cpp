#include "core/players/ladder.hpp"

#include "core/players/player_spec.hpp"

#include <algorithm>
#include <iterator>

namespace cinque {

const LevelInfo* level_of(const PlayerChoice& player) {
    const OptionValues values = all_options_of(player);
    const LevelInfo* closest = nullptr;
    for (const LevelInfo& level : player.info.levels) {
        // One level may set all that another does, and more.
        if (std::ranges::includes(values, level.options) &&
            (closest == nullptr || level.options.size() > closest->options.size())) {
            closest = &level;
        }
    }
    return closest;
}

std::vector<PlayerChoice> ladder_of(std::span<const PlayerChoice> players) {
    std::vector<PlayerChoice> ladder;
    for (const PlayerChoice& player : players) {
        if (player.info.levels.empty()) {
            ladder.push_back(player);
        }
        for (const LevelInfo& level : player.info.levels) {
            PlayerChoice& opponent = ladder.emplace_back(player);
            opponent.spec += format_assignments(level.options);
            for (const auto& [id, value] : level.options) {
                opponent.options[id] = value;
            }
        }
    }
    return ladder;
}

bool is_same_level(const PlayerChoice& a, const PlayerChoice& b) {
    const auto level_name = [](const PlayerChoice& player) {
        const LevelInfo* const level = level_of(player);
        return level != nullptr ? level->name : std::string();
    };
    return a.address == b.address && a.info.id == b.info.id && level_name(a) == level_name(b);
}

std::optional<PlayerChoice> next_level(std::span<const PlayerChoice> ladder,
                                       const PlayerChoice& player) {
    const auto current = std::ranges::find_if(
        ladder, [&player](const PlayerChoice& other) { return is_same_level(other, player); });
    if (current == ladder.end() || std::next(current) == ladder.end()) {
        return std::nullopt;
    }
    const PlayerChoice& next = *std::next(current);
    const bool follows = player.origin == Origin::shipped
                             ? next.origin == Origin::shipped
                             : level_of(next) != nullptr && next.address == player.address;
    return follows ? std::optional(next) : std::nullopt;
}

} // namespace cinque
