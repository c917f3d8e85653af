#include "core/arena/naming.hpp"

#include "core/arena/quantities.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace cinque {
namespace {

// One way in which namesakes may differ: a text for each of them.
using Trait = std::vector<std::string>;

const Path& code_file(const PlayerChoice& player) {
    return player.script.empty() ? player.file : player.script;
}

// "alice" and "bob" for class/alice/build and class/bob/build.
Trait folder_trait(const std::vector<const PlayerChoice*>& namesakes) {
    using Steps = std::deque<std::string>;
    std::vector<Steps> folders;
    for (const PlayerChoice* player : namesakes) {
        Steps& steps = folders.emplace_back();
        for (const Path& step : code_file(*player).parent_path().lexically_normal()) {
            steps.push_back(to_utf8(step));
        }
    }
    const auto all_share = [&folders](const auto& end_of) {
        return std::ranges::all_of(folders, [&](const Steps& steps) {
            return !steps.empty() && end_of(steps) == end_of(folders.front());
        });
    };
    while (all_share([](const Steps& steps) { return steps.front(); })) {
        std::ranges::for_each(folders, [](Steps& steps) { steps.pop_front(); });
    }
    while (all_share([](const Steps& steps) { return steps.back(); })) {
        std::ranges::for_each(folders, [](Steps& steps) { steps.pop_back(); });
    }
    Trait trait;
    for (const Steps& steps : folders) {
        trait.push_back(join(std::vector(steps.begin(), steps.end()), "/"));
    }
    return trait;
}

// The most telling first.
std::vector<Trait> traits_of(const std::vector<const PlayerChoice*>& namesakes, Trait time_odds) {
    std::vector<Trait> traits;
    const auto add = [&](const auto& text_of) {
        Trait& trait = traits.emplace_back();
        for (const PlayerChoice* player : namesakes) {
            trait.push_back(text_of(*player));
        }
    };
    add([](const PlayerChoice& player) { return player.plugin.version; });
    std::map<std::string, Trait> options;
    for (std::size_t index = 0; index < namesakes.size(); ++index) {
        for (const auto& [id, value] : all_options_of(*namesakes[index])) {
            options[id].resize(namesakes.size());
            options[id][index].append(id).append("=").append(value);
        }
    }
    for (auto& [id, trait] : options) {
        traits.push_back(std::move(trait));
    }
    traits.push_back(std::move(time_odds));
    traits.push_back(folder_trait(namesakes));
    add([](const PlayerChoice& player) { return to_utf8(code_file(player).filename()); });
    add([](const PlayerChoice& player) {
        return player.origin == Origin::engine ? std::string() : player.info.id;
    });
    add([](const PlayerChoice& player) {
        std::vector<std::string> arguments = player.arguments;
        std::erase(arguments, to_utf8(player.script));
        return join(arguments, " ");
    });
    return traits;
}

// As few traits as tell apart all that can be told apart.
Trait labels_from(const std::vector<Trait>& traits) {
    const auto kinds = [](const Trait& trait) {
        return std::set(trait.begin(), trait.end()).size();
    };
    Trait labels(traits.front().size());
    for (Trait before; before != labels;) {
        before = labels;
        for (const Trait& trait : traits) {
            Trait longer = before;
            for (std::size_t index = 0; index < longer.size(); ++index) {
                longer[index].append(longer[index].empty() || trait[index].empty() ? "" : ", ");
                longer[index].append(trait[index]);
            }
            if (kinds(longer) > kinds(labels)) {
                labels = std::move(longer);
            }
        }
    }
    return labels;
}

} // namespace

std::vector<std::string> distinct_names(std::span<const PlayerChoice> players,
                                        std::span<const double> time_odds) {
    std::vector<std::string> names;
    for (const PlayerChoice& player : players) {
        std::vector<const PlayerChoice*> namesakes;
        Trait odds;
        std::size_t own = 0;
        for (std::size_t index = 0; index < players.size(); ++index) {
            if (players[index].info.name == player.info.name) {
                own = &players[index] == &player ? namesakes.size() : own;
                namesakes.push_back(&players[index]);
                odds.push_back(time_odds.empty() ? "" : "×" + shortest_decimal(time_odds[index]));
            }
        }
        const std::string label = labels_from(traits_of(namesakes, std::move(odds)))[own];
        const std::string name = player.info.name + (label.empty() ? "" : " (" + label + ')');
        names.push_back(unused_name(to_valid_utf8(name), names));
    }
    return names;
}

std::string unused_name(const std::string& wanted, std::span<const std::string> taken) {
    std::string name = wanted;
    for (int copy = 2; std::ranges::find(taken, name) != taken.end(); ++copy) {
        name = wanted + ' ' + std::to_string(copy);
    }
    return name;
}

} // namespace cinque
