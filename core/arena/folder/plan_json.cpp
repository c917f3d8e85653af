#include "core/arena/folder/plan_json.hpp"

#include "core/game/rules.hpp"

namespace cinque {
namespace {

using nlohmann::json;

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

} // namespace

json plan_json(const MatchPlan& plan) {
    const std::optional<Sprt>& sprt = plan.sprt;
    return {{"gauntlet", plan.gauntlet},
            {"games", plan.games},
            {"size", plan.size},
            {"rule", std::string(rule_id(plan.rule))},
            {"opening-rule", std::string(opening_rule_id(plan.opening_rule))},
            {"move-time", optional_json(plan.limits.move_time)},
            {"game-time", optional_json(plan.limits.time_left)},
            {"increment", plan.limits.increment.count()},
            {"nodes", optional_json(plan.limits.nodes)},
            {"memory", optional_json(plan.limits.memory_bytes)},
            {"seed", plan.seed},
            {"sprt", sprt ? json{sprt->elo0, sprt->elo1, sprt->alpha, sprt->beta} : json()}};
}

MatchPlan plan_from_json(const json& settings) {
    MatchPlan plan;
    settings.at("gauntlet").get_to(plan.gauntlet);
    settings.at("games").get_to(plan.games);
    settings.at("size").get_to(plan.size);
    plan.rule = parse_rule(settings.at("rule").get<std::string>()).value();
    if (settings.contains("opening-rule")) {
        plan.opening_rule =
            parse_opening_rule(settings.at("opening-rule").get<std::string>()).value();
    }
    plan.limits.move_time = optional_number<Milliseconds>(settings.at("move-time"));
    plan.limits.time_left = optional_number<Milliseconds>(settings.at("game-time"));
    plan.limits.increment = Milliseconds(settings.at("increment").get<std::int64_t>());
    plan.limits.nodes = optional_number<std::int64_t>(settings.at("nodes"));
    plan.limits.memory_bytes = optional_number<std::int64_t>(settings.at("memory"));
    settings.at("seed").get_to(plan.seed);
    if (const json& sprt = settings.at("sprt"); !sprt.is_null()) {
        plan.sprt = Sprt{sprt.at(0).get<double>(), sprt.at(1).get<double>(),
                         sprt.at(2).get<double>(), sprt.at(3).get<double>()};
    }
    return plan;
}

} // namespace cinque
