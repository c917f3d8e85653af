#include "core/players/loading/descriptor.hpp"

#include "core/players/options.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>

namespace cinque {
namespace {

std::uint32_t known_rules() {
    std::uint32_t bits = 0;
    for (const Rule rule : all_rules) {
        bits |= static_cast<std::uint32_t>(rule);
    }
    return bits;
}

constexpr std::size_t longest_list = 1000;

std::string declared_text(const char* text) {
    return text == nullptr ? "" : protocol::one_line(text, 4000);
}

// Whether the plugin's version of a structure has the pointer at offset `field`.
bool has_field(std::uint32_t struct_size, std::size_t field) {
    return struct_size >= field + sizeof(void*);
}

// `last_field` is the offset of the pointer with which the structure's first version ended.
void require_size(std::uint32_t struct_size, std::size_t last_field, const char* type) {
    if (!has_field(struct_size, last_field)) {
        throw Error(message("Set struct_size to sizeof({0}).", type));
    }
}

template <class Item, class Read>
auto read_list(Item* const* list, const Read& read) {
    std::vector<decltype(read(*list))> items;
    for (; list != nullptr && *list != nullptr; ++list) {
        if (items.size() == longest_list) {
            throw Error(
                message("A list of players, options, choices or levels does not end with NULL."));
        }
        items.push_back(read(*list));
    }
    return items;
}

template <class Item>
void require_ids(const std::vector<Item>& items) {
    std::set<std::string> seen;
    for (const Item& item : items) {
        if (!is_valid_id(item.id)) {
            throw Error(message("\"{0}\" is not an id. Use a to z, 0 to 9, - and _.", item.id));
        }
        if (!seen.insert(item.id).second) {
            throw Error(message("The id \"{0}\" is used twice.", item.id));
        }
    }
}

OptionInfo read_option(const cinque_option* raw) {
    require_size(raw->struct_size, offsetof(cinque_option, choices), "cinque_option");
    // Every value is passed as text, so the plugin can check one of a later release's type itself.
    const auto type = std::min<std::uint32_t>(raw->type, CINQUE_OPTION_TEXT);
    OptionInfo option{.type = static_cast<OptionType>(type),
                      .id = declared_text(raw->id),
                      .description = declared_text(raw->description),
                      .minimum = raw->minimum,
                      .maximum = raw->maximum,
                      .choices = read_list(raw->choices, declared_text)};
    if (has_field(raw->struct_size, offsetof(cinque_option, label))) {
        option.label = declared_text(raw->label);
    }
    if (raw->type < CINQUE_OPTION_SWITCH) {
        throw Error(message("The option {0} has the unknown type {1}.", option.id, raw->type));
    }
    if (option.id == "name") {
        throw Error(message("The option id \"name\" is taken by Cinque."));
    }
    try {
        option.default_value = checked_value(option, declared_text(raw->default_value));
    } catch (const Error& error) {
        throw Error(message("A default value is not allowed. {0}", error.reason()));
    }
    return option;
}

LevelInfo read_level(const cinque_level& raw, const PlayerInfo& player) {
    require_size(raw.struct_size, offsetof(cinque_level, description), "cinque_level");
    LevelInfo level{declared_text(raw.name), declared_text(raw.description)};
    if (level.name.empty() || raw.options == nullptr || raw.option_count == 0 ||
        raw.option_count > player.options.size()) {
        throw Error(message("Each level of {0} needs a name, and values for some of its options.",
                            player.name));
    }
    try {
        for (const cinque_option_value& option : std::span(raw.options, raw.option_count)) {
            const std::string id = declared_text(option.id);
            level.options[id] = checked_value(player, id, declared_text(option.value));
        }
    } catch (const Error& error) {
        throw Error(message("The level \"{0}\" is not allowed. {1}", level.name, error.reason()));
    }
    return level;
}

std::vector<LevelInfo> read_levels(const cinque_level* const* raw, const PlayerInfo& player) {
    std::vector<LevelInfo> levels =
        read_list(raw, [&player](const cinque_level* level) { return read_level(*level, player); });
    for (const LevelInfo& level : levels) {
        if (std::ranges::count(levels, level.name, &LevelInfo::name) > 1 ||
            std::ranges::count(levels, level.options, &LevelInfo::options) > 1) {
            throw Error(
                message("The level \"{0}\" has the same name or values as another.", level.name));
        }
    }
    return levels;
}

PlayerInfo read_player(const cinque_player* raw) {
    require_size(raw->struct_size, offsetof(cinque_player, options), "cinque_player");
    // Bits that a later release may define are ignored.
    PlayerInfo player{.id = declared_text(raw->id),
                      .name = declared_text(raw->name),
                      .description = declared_text(raw->description),
                      .sizes = raw->sizes & CINQUE_ALL_SIZES,
                      .rules = raw->rules & known_rules(),
                      .uses_clock = (raw->flags & CINQUE_USES_CLOCK) != 0,
                      .repeatable = (raw->flags & CINQUE_REPEATABLE) != 0,
                      .options = read_list(raw->options, read_option),
                      .heeds_excluded = (raw->flags & CINQUE_HEEDS_EXCLUDED) != 0,
                      .decides_swap2 = (raw->flags & CINQUE_DECIDES_SWAP2) != 0};
    if (player.name.empty()) {
        player.name = player.id;
    }
    if (raw->sizes < CINQUE_SIZE(min_board_size)) {
        throw Error(message("{0} plays no size. Use CINQUE_SIZE(15), say.", player.name));
    }
    if (raw->rules == 0) {
        throw Error(message("{0} plays no rule. Use CINQUE_FREESTYLE, say.", player.name));
    }
    require_ids(player.options);
    if (has_field(raw->struct_size, offsetof(cinque_player, levels))) {
        player.levels = read_levels(raw->levels, player);
    }
    return player;
}

} // namespace

PluginDescription read_descriptor(const cinque_plugin& raw) {
    require_size(raw.struct_size, offsetof(cinque_plugin, choose_move), "cinque_plugin");
    if (raw.create == nullptr || raw.destroy == nullptr || raw.choose_move == nullptr) {
        throw Error(message("It needs all of create, destroy and choose_move."));
    }
    PluginDescription description{
        {declared_text(raw.name), declared_text(raw.author), declared_text(raw.version)},
        read_list(raw.players, read_player)};
    if (description.players.empty()) {
        throw Error(message("It has no players."));
    }
    require_ids(description.players);
    if (std::ranges::any_of(description.players, &PlayerInfo::decides_swap2) &&
        (!has_field(raw.struct_size, offsetof(cinque_plugin, decide_swap2)) ||
         raw.decide_swap2 == nullptr)) {
        throw Error(message("A player has CINQUE_DECIDES_SWAP2, but there is no decide_swap2."));
    }
    std::erase_if(description.players,
                  [](const PlayerInfo& player) { return player.sizes == 0 || player.rules == 0; });
    if (description.players.empty()) {
        throw Error(message("Its players play only sizes or rules that this version lacks."));
    }
    return description;
}

bool is_valid_id(std::string_view id) {
    return !id.empty() && std::ranges::all_of(id, [](char c) {
        return (c >= 'a' && c <= 'z') || is_digit(c) || c == '-' || c == '_';
    });
}

} // namespace cinque
