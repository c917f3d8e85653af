#include "core/players/saved_players.hpp"

#include "core/storage/json_file.hpp"
#include "core/system/folders.hpp"

namespace cinque {
namespace {

JsonFile players_json() {
    return {saved_players_file(), 1};
}

SavedPlayers saved_players_from(const Json& content) {
    SavedPlayers saved;
    for (const Json& entry : content.value("added", Json::array_t())) {
        saved.added.push_back(
            {entry.at("player").get<std::string>(),
             entry.value("id", ""),
             {entry.value("name", ""), entry.value("author", ""), entry.value("version", "")}});
    }
    for (const auto& [player, values] : content.value("options", Json::object_t())) {
        for (const auto& [id, value] : values.get<Json::object_t>()) {
            // Someone who edits the file will write 2, not "2".
            saved.options[player][id] = value.is_string() ? value.get<std::string>() : value.dump();
        }
    }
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
    SavedPlayers saved;
    std::optional<Message> problem =
        players_json().read([&](const Json& content) { saved = saved_players_from(content); });
    saved.problem = std::move(problem);
    return saved;
}

void change_saved_players(const std::function<void(SavedPlayers&)>& change) {
    players_json().update([&](Json& content) {
        SavedPlayers saved = saved_players_from(content);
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
