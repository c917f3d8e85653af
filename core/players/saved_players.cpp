#include "core/players/saved_players.hpp"

#include "core/storage/json_file.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"

namespace cinque {
namespace {

JsonFile players_json() {
    return {saved_players_file(), 1};
}

// An entry that makes no sense is left out, and named in `problem`.
SavedPlayers saved_players_from(const Json& content) {
    SavedPlayers saved;
    const auto read = [&saved](const std::string& key, const auto& take) {
        try {
            take();
        } catch (const Json::exception&) {
            saved.problem = players_json().bad_value(key);
        }
    };
    const auto take_added = [&saved](const Json& entry) {
        saved.added.push_back(
            {entry.at("player").get<std::string>(),
             entry.value("id", ""),
             {entry.value("name", ""), entry.value("author", ""), entry.value("version", "")}});
    };
    const auto take_options = [&saved](const std::string& player, const Json& values) {
        for (const auto& [id, value] : values.get<Json::object_t>()) {
            // Someone who edits the file will write 2, not "2".
            saved.options[player][id] = value.is_string() ? value.get<std::string>() : value.dump();
        }
    };
    read("added", [&] {
        for (const Json& entry : content.value("added", Json::array_t())) {
            read("added", [&] { take_added(entry); });
        }
    });
    read("options", [&] {
        for (const auto& entry : content.value("options", Json::object_t())) {
            read("options/" + entry.first, [&] { take_options(entry.first, entry.second); });
        }
    });
    return saved;
}

Json json_of(const AddedPlayer& player) {
    if (player.id.empty()) {
        return {{"player", player.address}};
    }
    return {{"player", player.address},
            {"id", player.id},
            {"name", player.about.name},
            {"author", player.about.author},
            {"version", player.about.version}};
}

} // namespace

Path saved_players_file() {
    return user_config_folder() / "players.json";
}

SavedPlayers read_saved_players() {
    // A damaged file is not set aside: not every command that reads it would say so.
    try {
        return saved_players_from(players_json().load());
    } catch (const Error& error) {
        return {.problem = error.reason()};
    }
}

void change_saved_players(const std::function<void(SavedPlayers&)>& change) {
    players_json().update([&](Json& content) {
        SavedPlayers saved = saved_players_from(content);
        if (saved.problem) {
            throw Error(message("{0} Mend it first, since saving would drop it.", *saved.problem));
        }
        change(saved);
        std::erase_if(saved.options, [](const auto& entry) { return entry.second.empty(); });
        content["options"] = saved.options;
        content["added"] = Json::array();
        for (const AddedPlayer& player : saved.added) {
            content["added"].push_back(json_of(player));
        }
    });
}

} // namespace cinque
