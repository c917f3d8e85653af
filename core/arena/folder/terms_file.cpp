#include "core/arena/folder/terms_file.hpp"

#include "core/arena/folder/plan_json.hpp"
#include "core/arena/quantities.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"
#include "core/text/version.hpp"

#include <nlohmann/json.hpp>

namespace cinque {
namespace {

using nlohmann::json;

// Only a Swap2 match needs the newest, so that readers of version 2 open all that they can.
constexpr int folder_version = 3;
constexpr int version_without_swap2 = 2;

std::string json_text(const json& value, int indent = -1) {
    return value.dump(indent, ' ', false, json::error_handler_t::replace);
}

json settings_json(const MatchTerms& terms) {
    json settings = plan_json(terms.plan);
    settings["time-margin"] = terms.time_margin.count();
    return settings;
}

MatchTerms terms_from(const json& content) {
    MatchTerms terms;
    for (const json& player : content.at("players")) {
        Entrant& entrant = terms.entrants.emplace_back();
        player.at("name").get_to(entrant.name);
        player.at("player").get_to(entrant.spec);
        player.at("id").get_to(entrant.id);
        player.at("options").get_to(entrant.options);
        player.at("hash").get_to(entrant.file_hash);
        entrant.time_odds = player.value("time-odds", 1.0);
        check_time_odds({&entrant.time_odds, 1}, 1);
    }
    terms.plan = plan_from_json(content.at("settings"));
    terms.time_margin = Milliseconds(content.at("settings").at("time-margin").get<std::int64_t>());
    content.at("book").at("openings").get_to(terms.plan.openings);
    content.at("book").at("hash").get_to(terms.book_hash);
    content.at("shard").at("index").get_to(terms.plan.shard.index);
    content.at("shard").at("count").get_to(terms.plan.shard.count);
    check_plan(terms.plan, terms.entrants.size());
    terms.title = content.value("title", "");
    for (const json& entry : content.value("left-out", json::array())) {
        terms.left_out.push_back({entry.at("player").get<std::string>(),
                                  verbatim(entry.at("reason").get<std::string>())});
    }
    if (content.at("version") == 1) {
        terms.version_1 = Version1Shape{terms.entrants.size(), terms.plan.games};
    } else if (const json shape = content.value("version-1", json()); !shape.is_null()) {
        terms.version_1 = Version1Shape{shape.at("players").get<std::size_t>(),
                                        shape.at("games").get<std::int64_t>()};
        check_plan({.gauntlet = terms.plan.gauntlet, .games = terms.version_1->games},
                   terms.version_1->players);
    }
    return terms;
}

Message setting_text(const json& value) {
    return value.is_null() ? message("not set") : verbatim(json_text(value));
}

} // namespace

void write_terms(const Path& file, const MatchTerms& terms) {
    json players = json::array();
    for (const Entrant& entrant : terms.entrants) {
        players.push_back({{"name", entrant.name},
                           {"player", entrant.spec},
                           {"id", entrant.id},
                           {"options", entrant.options},
                           {"hash", entrant.file_hash},
                           {"time-odds", entrant.time_odds}});
    }
    json left_out = json::array();
    for (const LeftOut& entry : terms.left_out) {
        left_out.push_back({{"player", entry.entry}, {"reason", render(entry.reason)}});
    }
    const Shard shard = terms.plan.shard;
    json content{{"version", terms.plan.is_swap2() ? folder_version : version_without_swap2},
                 {"title", terms.title},
                 {"left-out", left_out},
                 {"cinque", program_version()},
                 {"players", players},
                 {"settings", settings_json(terms)},
                 {"book", {{"openings", terms.plan.openings}, {"hash", terms.book_hash}}},
                 {"shard", {{"index", shard.index}, {"count", shard.count}}}};
    if (const std::optional<Version1Shape>& shape = terms.version_1) {
        content["version-1"] = {{"players", shape->players}, {"games", shape->games}};
    }
    write_file(file, json_text(content, 2) + '\n');
}

MatchTerms read_terms(const Path& file) {
    const std::string text = read_file(file, mebibyte);
    try {
        const json content = json::parse(text);
        if (content.at("version").get<std::int64_t>() <= folder_version) {
            return terms_from(content);
        }
    } catch (const std::exception& error) {
        throw Error(message("{0} is damaged, and is left untouched: {1}", to_utf8(file),
                            to_valid_utf8(error.what())));
    }
    throw Error(
        message("{0} is from a newer version of Cinque, and is left untouched.", to_utf8(file)));
}

std::optional<Message> entrant_difference(const Entrant& there, const Entrant& here) {
    // An engine has no id, so only its name tells another engine from another build.
    const bool is_other_engine =
        there.id.empty() && there.name != here.name && there.file_hash != here.file_hash;
    if (there.id != here.id || is_other_engine) {
        return message("It has the player {0} ({1}) in place of {2} ({3}).", there.name, there.spec,
                       here.name, here.spec);
    }
    if (json_text(there.options) != json_text(here.options)) {
        return message("{0} has the options {1} there, not {2}.", there.name,
                       json_text(there.options), json_text(here.options));
    }
    if (there.file_hash != here.file_hash) {
        return message("It was played by another build of {0}: the file's hash was {1}, not {2}.",
                       there.name, there.file_hash, here.file_hash);
    }
    if (there.time_odds != here.time_odds) {
        return message("{0} has time odds of {1} there, not {2}.", there.name,
                       shortest_decimal(there.time_odds), shortest_decimal(here.time_odds));
    }
    return std::nullopt;
}

std::optional<Message> difference(const MatchTerms& there, const MatchTerms& here) {
    if (there.entrants.size() != here.entrants.size()) {
        return message("It has {0} players, not {1}.", there.entrants.size(), here.entrants.size());
    }
    for (std::size_t index = 0; index < here.entrants.size(); ++index) {
        if (auto reason = entrant_difference(there.entrants[index], here.entrants[index])) {
            return reason;
        }
    }
    const json settings_there = settings_json(there);
    const json settings_here = settings_json(here);
    for (const auto& setting : settings_here.items()) {
        if (const json& old = settings_there.at(setting.key()); old != setting.value()) {
            return message("The setting \"{0}\" is {1} there, and {2} here.", setting.key(),
                           setting_text(old), setting_text(setting.value()));
        }
    }
    if (there.book_hash != here.book_hash) {
        return message("Its opening book ({0}) had other openings.", there.plan.openings);
    }
    if (there.has_old_schedule() != here.has_old_schedule()) {
        return message("Only one of the two was begun by Cinque 1.0.0, whose schedule differs.");
    }
    return std::nullopt;
}

} // namespace cinque
