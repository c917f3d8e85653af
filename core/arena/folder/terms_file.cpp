#include "core/arena/folder/terms_file.hpp"

#include "core/game/notation.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"
#include "core/text/version.hpp"

#include <nlohmann/json.hpp>

namespace cinque {
namespace {

using nlohmann::json;

constexpr int folder_version = 1;

std::string json_text(const json& value, int indent = -1) {
    return value.dump(indent, ' ', false, json::error_handler_t::replace);
}

json optional_json(const std::optional<std::int64_t>& value) {
    return value ? json(*value) : json();
}

json optional_json(const std::optional<Milliseconds>& time) {
    return time ? json(time->count()) : json();
}

template <class Value>
std::optional<Value> optional_number(const json& value) {
    return value.is_null() ? std::nullopt : std::optional(Value(value.get<std::int64_t>()));
}

// Each key is the name of its flag, so that a difference can be told in the user's own terms.
json settings_json(const MatchTerms& terms) {
    const MatchPlan& plan = terms.plan;
    const std::optional<Sprt>& sprt = plan.sprt;
    return {{"gauntlet", plan.gauntlet},
            {"games", plan.games},
            {"size", plan.size},
            {"rule", std::string(rule_id(plan.rule))},
            {"move-time", optional_json(plan.limits.move_time)},
            {"game-time", optional_json(plan.limits.time_left)},
            {"increment", plan.limits.increment.count()},
            {"nodes", optional_json(plan.limits.nodes)},
            {"memory", optional_json(plan.limits.memory_bytes)},
            {"time-margin", terms.time_margin.count()},
            {"seed", plan.seed},
            {"sprt", sprt ? json{sprt->elo0, sprt->elo1, sprt->alpha, sprt->beta} : json()}};
}

void read_settings(const json& settings, MatchTerms& terms) {
    MatchPlan& plan = terms.plan;
    settings.at("gauntlet").get_to(plan.gauntlet);
    settings.at("games").get_to(plan.games);
    settings.at("size").get_to(plan.size);
    plan.rule = parse_rule(settings.at("rule").get<std::string>()).value();
    plan.limits.move_time = optional_number<Milliseconds>(settings.at("move-time"));
    plan.limits.time_left = optional_number<Milliseconds>(settings.at("game-time"));
    plan.limits.increment = Milliseconds(settings.at("increment").get<std::int64_t>());
    plan.limits.nodes = optional_number<std::int64_t>(settings.at("nodes"));
    plan.limits.memory_bytes = optional_number<std::int64_t>(settings.at("memory"));
    terms.time_margin = Milliseconds(settings.at("time-margin").get<std::int64_t>());
    settings.at("seed").get_to(plan.seed);
    if (const json& sprt = settings.at("sprt"); !sprt.is_null()) {
        plan.sprt = Sprt{sprt.at(0).get<double>(), sprt.at(1).get<double>(),
                         sprt.at(2).get<double>(), sprt.at(3).get<double>()};
    }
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
    }
    read_settings(content.at("settings"), terms);
    content.at("book").at("openings").get_to(terms.plan.openings);
    content.at("book").at("hash").get_to(terms.book_hash);
    content.at("shard").at("index").get_to(terms.plan.shard.index);
    content.at("shard").at("count").get_to(terms.plan.shard.count);
    check_plan(terms.plan, terms.entrants.size());
    return terms;
}

std::optional<Message> entrant_difference(const Entrant& there, const Entrant& here) {
    if (there.name != here.name || there.id != here.id) {
        return message("It has the player {0} ({1}) in place of {2} ({3}).", there.name, there.spec,
                       here.name, here.spec);
    }
    if (json_text(there.options) != json_text(here.options)) {
        return message("{0} has the options {1} there, not {2}.", here.name,
                       json_text(there.options), json_text(here.options));
    }
    if (there.file_hash != here.file_hash) {
        return message("It was played by another build of {0}: the file's hash was {1}, not {2}.",
                       here.name, there.file_hash, here.file_hash);
    }
    return std::nullopt;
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
                           {"hash", entrant.file_hash}});
    }
    const Shard shard = terms.plan.shard;
    const json content{{"version", folder_version},
                       {"cinque", program_version()},
                       {"players", players},
                       {"settings", settings_json(terms)},
                       {"book", {{"openings", terms.plan.openings}, {"hash", terms.book_hash}}},
                       {"shard", {{"index", shard.index}, {"count", shard.count}}}};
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
    return std::nullopt;
}

} // namespace cinque
