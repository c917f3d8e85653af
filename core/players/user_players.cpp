#include "core/players/user_players.hpp"

#include "core/players/loading/engine_choice.hpp"
#include "core/players/player_file.hpp"
#include "core/players/player_spec.hpp"
#include "core/text/error.hpp"

#include <algorithm>

namespace cinque {
namespace {

OptionValues checked_options(PlayerChoice player, const OptionValues& values) {
    player.options.clear();
    for (const auto& [id, value] : values) {
        set_option(player, id, value);
    }
    if (values.contains("name")) {
        player.options["name"] = player.info.name;
    }
    return player.options;
}

AddedPlayer add_plugin(const PlayerSpec& spec, const Inspector& inspector) {
    if (!spec.options.empty()) {
        throw UsageError(message("Add a plugin without options, and set them afterwards."));
    }
    const Path file = players_in_plugin(*spec.file, inspector).front().file;
    AddedPlayer plugin{to_utf8(file)};
    change_saved_players([&](SavedPlayers& saved) {
        const auto is_this = [&](const AddedPlayer& added) {
            return is_same_file(to_path(added.address), file);
        };
        if (!is_shipped_plugin(file) && std::ranges::none_of(saved.added, is_this)) {
            saved.added.push_back(plugin);
        }
    });
    return plugin;
}

AddedPlayer add_engine(const PlayerSpec& spec, const Inspector& inspector) {
    const std::optional<PlayerChoice> choice = engine_choice(spec);
    if (!choice) {
        throw UsageError(message("There is no plugin or program \"{0}\".", spec.head));
    }
    const OptionValues options = checked_options(*choice, spec.options);
    AddedPlayer engine{choice->address, "",
                       interview_engine(*choice, inspector).value_or(choice->plugin)};
    const std::string stem =
        id_from_name(options.contains("name") ? options.at("name") : engine.about.name);
    const Catalogue known = Catalogue::scan(inspector);
    change_saved_players([&](SavedPlayers& saved) {
        for (const AddedPlayer& added : saved.added) {
            if (added.address == engine.address && saved.options[added.id] == options) {
                engine = added;
                return;
            }
        }
        const auto is_taken = [&](const std::string& id) {
            return id == "human" || known.find(id) != nullptr ||
                   std::ranges::count(saved.added, id, &AddedPlayer::id) > 0;
        };
        engine.id = stem;
        for (int copy = 2; is_taken(engine.id); ++copy) {
            engine.id = stem + '-' + std::to_string(copy);
        }
        saved.added.push_back(engine);
        saved.options[engine.id] = options;
    });
    return engine;
}

} // namespace

AddedPlayer add_player(std::string_view spec, const Inspector& inspector) {
    const PlayerSpec parsed = parse_player_spec(spec);
    return parsed.file && is_plugin_file(*parsed.file) ? add_plugin(parsed, inspector)
                                                       : add_engine(parsed, inspector);
}

void remove_player(const AddedPlayer& added) {
    change_saved_players([&](SavedPlayers& saved) {
        std::erase_if(saved.added, [&](const AddedPlayer& other) {
            return other.id == added.id && other.address == added.address;
        });
        std::erase_if(saved.options, [&](const auto& entry) {
            return added.id.empty() ? entry.first.starts_with(added.address + '#')
                                    : entry.first == added.id;
        });
    });
}

void save_options(const PlayerChoice& player, const OptionValues& values) {
    const OptionValues checked = checked_options(player, values);
    change_saved_players(
        [&](SavedPlayers& saved) { saved.options[options_key(player)] = checked; });
}

} // namespace cinque
