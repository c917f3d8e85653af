#include "core/arena/match_form.hpp"

#include "core/arena/folder/plan_json.hpp"
#include "core/storage/json_file.hpp"
#include "core/system/folders.hpp"

#include <algorithm>

namespace cinque {
namespace {

JsonFile form_file() {
    return {user_config_folder() / "new-match.json", 1};
}

MatchForm form_from(const Json& content) {
    MatchForm form{.title = content.at("title").get<std::string>(),
                   .plan = plan_from_json(content.at("settings")),
                   .jobs = content.at("jobs").get<int>()};
    content.at("openings").get_to(form.plan.openings);
    for (const Json& entry : content.at("players")) {
        form.entries.push_back(
            {entry.at("player").get<std::string>(), entry.at("ticked").get<bool>()});
    }
    check_plan(form.plan, 2);
    return form;
}

} // namespace

std::vector<std::string> MatchForm::ticked() const {
    std::vector<std::string> specs;
    for (const FormEntry& entry : entries) {
        if (entry.is_ticked) {
            specs.push_back(entry.spec);
        }
    }
    return specs;
}

MatchForm remembered_form(MatchForm form, const Catalogue& catalogue, Message& problem) {
    problem = form_file()
                  .read([&](const Json& content) { form = form_from(content); })
                  .value_or(Message());
    const bool is_first = form.entries.empty();
    for (const PlayerChoice& player : catalogue.players()) {
        if (std::ranges::find(form.entries, player.spec, &FormEntry::spec) == form.entries.end()) {
            form.entries.push_back({player.spec, is_first && form.entries.size() < 2});
        }
    }
    return form;
}

void remember_form(const MatchForm& form) {
    form_file().update([&](Json& content) {
        content["title"] = form.title;
        content["settings"] = plan_json(form.plan);
        content["openings"] = form.plan.openings;
        content["jobs"] = form.jobs;
        content["players"] = Json::array();
        for (const FormEntry& entry : form.entries) {
            content["players"].push_back({{"player", entry.spec}, {"ticked", entry.is_ticked}});
        }
    });
}

} // namespace cinque
