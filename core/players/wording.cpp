#include "core/players/wording.hpp"

#include "core/game/rules.hpp"
#include "core/players/ladder.hpp"
#include "core/text/strings.hpp"

namespace cinque {

std::vector<int> sizes_of(const PlayerInfo& player) {
    std::vector<int> sizes;
    for (int size = min_board_size; size <= max_board_size; ++size) {
        if (player.plays(size)) {
            sizes.push_back(size);
        }
    }
    return sizes;
}

std::vector<Rule> rules_of(const PlayerInfo& player) {
    std::vector<Rule> rules(all_rules.begin(), all_rules.end());
    std::erase_if(rules, [&](Rule rule) { return !player.plays(rule); });
    return rules;
}

Message describe_boards(const PlayerInfo& player) {
    std::vector<std::string> ranges;
    for (const int size : sizes_of(player)) {
        if (!player.plays(size - 1)) {
            ranges.push_back(std::to_string(size));
        } else if (!player.plays(size + 1)) {
            ranges.back() += '-' + std::to_string(size);
        }
    }
    const std::string sizes = join(ranges, ", ");
    const std::vector<Rule> rules = rules_of(player);
    if (rules.size() == all_rules.size()) {
        return message("Sizes: {0}. All rules.", sizes);
    }
    Message names;
    for (const Rule rule : rules) {
        names = names.empty() ? rule_name(rule) : message("{0}; {1}", names, rule_name(rule));
    }
    return message("Sizes: {0}. Rules: {1}.", sizes, names);
}

Message words_of(const PlayerChoice& player, const std::string& text) {
    if (player.origin == Origin::shipped) {
        for (const Message& known : {
                 message("Easy"),
                 message("Relaxed, and overlooks things."),
                 message("Medium"),
                 message("Blocks your threats, but does not look ahead."),
                 message("Hard"),
                 message("Looks ahead, and finds wins made of fours."),
                 message("Master"),
                 message("Searches deeply, guided by a network that it learned by playing itself."),
                 message("How far it sees: 1 is a little above Hard"),
                 message("How many cores it uses at full strength"),
                 message("The most memory for positions, in MiB"),
                 message("The deepest that it searches"),
                 message("A file of other weights to play with"),
                 message("Level"),
                 message("Cores"),
                 message("Memory"),
                 message("Depth"),
                 message("Weights"),
                 message("A little stronger than Hard."),
                 message("Sees further, but still misses long wins."),
                 message("Begins to see long attacks coming."),
                 message("Punishes a loose move."),
                 message("Plans its attacks well ahead."),
                 message("Seldom lets a chance go by."),
                 message("Close to its full strength."),
                 message("Full strength, for as long as you let it think."),
                 message("Perfect"),
                 message("Proven to win when it starts on 15×15."),
             }) {
            if (text == known.id) {
                return known;
            }
        }
    }
    return verbatim(text);
}

Message name_with_level(const PlayerChoice& player) {
    Message name = words_of(player, player.info.name);
    const LevelInfo* const level = level_of(player);
    return level != nullptr ? message("{0} {1}", name, level->name) : name;
}

Message describe_player(const PlayerChoice& player) {
    const LevelInfo* const level = level_of(player);
    const bool has_own = level != nullptr && !level->description.empty();
    return words_of(player, has_own ? level->description : player.info.description);
}

Message option_label(const PlayerChoice& player, const OptionInfo& option) {
    return option.label.empty() ? verbatim(option.id) : words_of(player, option.label);
}

Message describe_values(const OptionInfo& option) {
    switch (option.type) {
    case OptionType::on_off:
        return verbatim("true, false");
    case OptionType::integer:
        return message("{0} to {1}", option.minimum, option.maximum);
    case OptionType::choice:
        return verbatim(join(option.choices, ", "));
    case OptionType::text:
        break;
    }
    return message("any text");
}

} // namespace cinque
