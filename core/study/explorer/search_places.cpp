#include "core/study/explorer/search_places.hpp"

#include "core/storage/json_file.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace cinque {
namespace {

constexpr int search_places_version = 1;

// One bad value costs only itself: its key is added to `bad_keys`.
SearchPlaces places_in(const Json& content, std::vector<std::string>& bad_keys) {
    SearchPlaces places;
    for (const auto& [key, choice] :
         {std::pair{"history", &places.history}, std::pair{"open_file", &places.open_file}}) {
        if (const Json value = content.value(key, Json(true)); value.is_boolean()) {
            *choice = value.get<bool>();
        } else {
            bad_keys.emplace_back(key);
        }
    }
    bool has_bad_place = false;
    // A lone value counts as a list of one.
    for (const Json& place : content.value("places", Json::array())) {
        if (place.is_string() && !place.get<std::string>().empty()) {
            places.add(to_path(place.get<std::string>()));
        } else {
            has_bad_place = true;
        }
    }
    if (has_bad_place) {
        bad_keys.emplace_back("places");
    }
    return places;
}

void store_changes(const SearchPlaces& before, const SearchPlaces& after, Json& content) {
    std::vector<std::string> told_on_reading;
    SearchPlaces stored = places_in(content, told_on_reading);
    const auto has = [](const SearchPlaces& places, const Path& place) {
        return std::ranges::count(places.added, place) > 0;
    };
    std::erase_if(stored.added,
                  [&](const Path& place) { return has(before, place) && !has(after, place); });
    for (const Path& place : after.added) {
        if (!has(before, place)) {
            stored.add(place);
        }
    }
    content["history"] = before.history != after.history ? after.history : stored.history;
    content["open_file"] = before.open_file != after.open_file ? after.open_file : stored.open_file;
    content["places"] = Json::array();
    for (const Path& place : stored.added) {
        content["places"].push_back(to_utf8(place));
    }
}

} // namespace

void SearchPlaces::add(const Path& place) {
    Path whole = std::filesystem::absolute(place).lexically_normal();
    if (!whole.has_filename()) {
        whole = whole.parent_path(); // Without the slash at its end.
    }
    if (std::ranges::count(added, whole) == 0) {
        added.push_back(std::move(whole));
    }
}

SearchPlacesFile::SearchPlacesFile(const Path& config_folder, SaveQueue& saves,
                                   std::function<void(const Message&)> tell)
    : file_(config_folder / "explorer.json"), saves_(saves), tell_(std::move(tell)) {
    const JsonFile stored{file_, search_places_version};
    std::vector<std::string> bad_keys;
    if (const std::optional<Message> problem =
            stored.read([&](const Json& content) { places_ = places_in(content, bad_keys); })) {
        tell_(*problem);
    }
    for (const std::string& key : bad_keys) {
        tell_(stored.bad_value(key));
    }
}

void SearchPlacesFile::change(const std::function<void(SearchPlaces&)>& edit) {
    const SearchPlaces before = places_;
    edit(places_);
    JsonFile{file_, search_places_version}.update_later(
        saves_, "explorer", tell_, [before, after = places_](Json& content, bool) {
            // A file that is gone, or was damaged, gets all that this window knows.
            store_changes(content.empty() ? SearchPlaces() : before, after, content);
            return SaveQueue::Then();
        });
}

} // namespace cinque
