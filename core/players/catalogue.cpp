#include "core/players/catalogue.hpp"

#include "core/players/loading/engine_choice.hpp"
#include "core/players/player_file.hpp"
#include "core/players/player_spec.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/players/saved_options.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

PlayerChoice one_player_of(const Path& file, const std::string& id, const Inspector& inspector) {
    std::vector<PlayerChoice> players = players_in_plugin(file, inspector);
    std::vector<std::string> ids;
    for (PlayerChoice& player : players) {
        if (player.info.id == id || (id.empty() && players.size() == 1)) {
            return std::move(player);
        }
        ids.push_back('#' + player.info.id);
    }
    throw UsageError(message("Choose a player of {0} by ending its path with one of: {1}.",
                             to_utf8(file), join(ids, ", ")));
}

bool is_plugin_at(const AddedPlayer& added, const Path& file) {
    return added.id.empty() && is_same_file(to_path(added.address), file);
}

} // namespace

Catalogue Catalogue::shipped(const Inspector& inspector) {
    Catalogue catalogue;
    catalogue.inspector_ = inspector;
    catalogue.inspector_.stop = nullptr; // The catalogue may outlive it.
    catalogue.saved_ = read_saved_players();
    if (catalogue.saved_.problem) {
        catalogue.problems_.push_back(*catalogue.saved_.problem);
    }
    for (const Path& file : plugin_files()) {
        if (is_shipped_plugin(file)) {
            catalogue.list_plugin(file, std::nullopt);
        }
    }
    return catalogue;
}

Catalogue Catalogue::scan(const Inspector& inspector) {
    Catalogue catalogue = shipped(inspector);
    catalogue.inspector_.stop = inspector.stop;
    // What the user added comes first, so that a new file in a folder never takes its name.
    const std::vector<AddedPlayer>& additions = catalogue.saved_.added;
    for (const AddedPlayer& added : additions) {
        if (!added.id.empty()) {
            catalogue.list_engine(added);
        } else if (!is_shipped_plugin(to_path(added.address))) {
            catalogue.list_plugin(to_path(added.address), added);
        }
    }
    for (const Path& file : plugin_files()) {
        const auto is_this = [&](const AddedPlayer& added) { return is_plugin_at(added, file); };
        if (!is_shipped_plugin(file) && std::ranges::none_of(additions, is_this)) {
            catalogue.list_plugin(file, std::nullopt);
        }
    }
    catalogue.inspector_.stop = nullptr;
    return catalogue;
}

std::optional<AddedPlayer> Catalogue::added_as(const PlayerChoice& player) const {
    for (const AddedPlayer& added : saved_.added) {
        if (player.origin == Origin::engine ? added.id == player.info.id
                                            : is_plugin_at(added, player.file)) {
            return added;
        }
    }
    return std::nullopt;
}

PlayerChoice Catalogue::resolve(std::string_view spec) const {
    const PlayerSpec parsed = parse_player_spec(spec);
    std::optional<PlayerChoice> choice;
    if (const PlayerChoice* const listed = find(parsed.head)) {
        choice = *listed;
    } else if (parsed.file && (is_plugin_file(*parsed.file) || !parsed.id.empty())) {
        choice = one_player_of(*parsed.file, parsed.id, inspector_);
    } else {
        choice = engine_choice(parsed);
    }
    if (!choice) {
        throw UsageError(no_such_player(parsed.head));
    }
    for (const auto& [id, value] : parsed.options) {
        set_option(*choice, id, value);
    }
    choice->spec = spec;
    return std::move(*choice);
}

const PlayerChoice* Catalogue::find(std::string_view spec) const {
    const auto found = std::ranges::find_if(players_, [&](const PlayerChoice& player) {
        return player.spec == spec || player.spec == to_lower(spec);
    });
    return found == players_.end() ? nullptr : &*found;
}

void Catalogue::list_plugin(const Path& file, const std::optional<AddedPlayer>& added) {
    try {
        for (PlayerChoice& player : players_in_plugin(file, inspector_)) {
            list(std::move(player));
        }
    } catch (const Error& error) {
        list_broken({to_utf8(file), error.reason(), added});
    }
}

void Catalogue::list_engine(const AddedPlayer& added) {
    try {
        std::optional<PlayerChoice> engine = engine_choice(parse_player_spec(added.address));
        if (!engine) {
            throw Error(message("{0} is missing or cannot be read.", added.address));
        }
        engine->info.id = added.id;
        if (!added.about.name.empty()) {
            engine->info.name = added.about.name;
            engine->plugin = added.about;
        }
        list(std::move(*engine));
    } catch (const Error& error) {
        list_broken({added.address, error.reason(), added});
    }
}

void Catalogue::list(PlayerChoice player) {
    // One whose id is taken goes by its address.
    if (find(player.info.id) == nullptr && player.info.id != "human") {
        player.spec = player.info.id;
    } else if (find(player.spec) != nullptr) {
        return;
    }
    const std::vector<Message> ignored =
        apply_saved_options(player, saved_.options[options_key(player)]);
    problems_.insert(problems_.end(), ignored.begin(), ignored.end());
    players_.push_back(std::move(player));
}

void Catalogue::list_broken(BrokenPlayer broken) {
    problems_.push_back(broken.reason);
    broken_.push_back(std::move(broken));
}

Message Catalogue::no_such_player(const std::string& name) const {
    if (name.find_first_of("/\\.") != std::string::npos) {
        return message("There is no plugin or program \"{0}\".", name);
    }
    std::vector<std::string> known;
    known.reserve(players_.size());
    for (const PlayerChoice& player : players_) {
        known.push_back(player.spec);
    }
    const Message unknown =
        message("There is no player \"{0}\". The players are: {1}.", name, join(known, ", "));
    return problems_.empty()
               ? unknown
               : message("{0} It may be one that failed to load. {1}", unknown, problems_.front());
}

PlayerChoice resolve_player(std::string_view spec, const Inspector& inspector) {
    const std::string head = parse_player_spec(spec).head;
    const Catalogue shipped = Catalogue::shipped(inspector);
    const bool needs_scan = is_valid_id(to_lower(head)) && shipped.find(head) == nullptr;
    return needs_scan ? Catalogue::scan(inspector).resolve(spec) : shipped.resolve(spec);
}

void set_option(PlayerChoice& choice, const std::string& id, const std::string& value) {
    if (id == "name") {
        if (trim(value).empty()) {
            throw UsageError(message("A player's name cannot be empty."));
        }
        choice.info.name = protocol::one_line(trim(value));
    } else if (choice.origin != Origin::engine) {
        choice.options[id] = checked_value(choice.info, id, value);
    } else if (is_valid_id(to_lower(id))) {
        choice.options[id] = checked_value(text_option(id, "", ""), value);
    } else {
        throw UsageError(message("\"{0}\" is not an INFO key. Use letters, digits, - and _.", id));
    }
}

std::string options_key(const PlayerChoice& player) {
    // The same engine can be added twice, with other keys.
    return player.origin == Origin::engine ? player.info.id : player.address;
}

} // namespace cinque
