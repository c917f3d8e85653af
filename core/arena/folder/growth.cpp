#include "core/arena/folder/growth.hpp"

#include "core/arena/folder/stored_order.hpp"
#include "core/arena/folder/terms_file.hpp"
#include "core/arena/naming.hpp"
#include "core/system/process/command_line.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

Message refusal_to_replace(const Entrant& there, const Entrant& here, const Message& reason) {
    const std::string flag = join_command_line(std::vector<std::string>{"--replace", there.name});
    if (have_same_address(there.spec, here.spec)) {
        return message("{0} {1} puts this player's games aside and plays them again.", reason,
                       flag);
    }
    return message("{0} Its place needs {1}. Only if {2} is meant to succeed it, {3} puts its "
                   "games aside and plays them again.",
                   reason, there.spec, here.spec, flag);
}

// An entry that no longer loads is the likely reason why a stored player is missing.
Message with_left_out(Message refusal, const MatchTerms& wanted) {
    for (auto entry = wanted.left_out.rbegin(); entry != wanted.left_out.rend(); ++entry) {
        refusal = message("{0}\n{1}", message("{0} is left out. {1}", entry->entry, entry->reason),
                          refusal);
    }
    return refusal;
}

Message refusal_to_shrink(const MatchTerms& stored, const MatchTerms& wanted) {
    std::vector<std::string> missing;
    for (const Entrant& there : stored.entrants) {
        const auto is_it = [&](const Entrant& here) {
            return have_same_address(there.spec, here.spec);
        };
        if (std::ranges::none_of(wanted.entrants, is_it)) {
            missing.push_back(there.name);
        }
    }
    const Message count =
        message("It has {0} players, not {1}.", stored.entrants.size(), wanted.entrants.size());
    return missing.empty()
               ? count
               : message("{0} It cannot go on without {1}.", count, join(missing, ", "));
}

// Which of the stored players `wanted` has another build of. Each must be named in `replace`.
std::vector<std::size_t> find_replaced(const MatchTerms& stored, const MatchTerms& wanted,
                                       const std::vector<std::string>& replace) {
    const std::vector<std::string> names = stored.names();
    for (const std::string& name : replace) {
        if (std::ranges::find(names, name) == names.end()) {
            throw UsageError(message("There is no player \"{0}\" to replace. The players are: {1}.",
                                     name, join(names, ", ")));
        }
    }
    std::vector<std::size_t> replaced;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto reason = entrant_difference(stored.entrants[index], wanted.entrants[index]);
        if (reason && std::ranges::find(replace, names[index]) == replace.end()) {
            throw Error(with_left_out(
                refusal_to_replace(stored.entrants[index], wanted.entrants[index], *reason),
                wanted));
        }
        if (reason) {
            replaced.push_back(index);
        }
    }
    return replaced;
}

void keep_stored_names(const MatchTerms& stored, Growth& growth) {
    std::vector<std::string> names = stored.names();
    for (std::size_t index = 0; index < growth.terms.entrants.size(); ++index) {
        std::string& name = growth.terms.entrants[index].name;
        if (index >= names.size()) {
            names.push_back(unused_name(name, names));
        } else if (!name.starts_with(names[index]) && !names[index].starts_with(name)) {
            growth.notes.push_back(
                message("{0} keeps the name that it has in this match: {1}.", name, names[index]));
        }
        name = names[index];
    }
}

} // namespace

Growth grow_match(const MatchTerms& stored, MatchTerms wanted, const GrowthRequest& request) {
    const std::size_t players = stored.entrants.size();
    if (wanted.entrants.size() < players) {
        throw Error(with_left_out(refusal_to_shrink(stored, wanted), wanted));
    }
    Growth growth{.replaced = find_replaced(stored, wanted, request.replace)};
    wanted.version_1 = stored.version_1;
    wanted.title = wanted.title.empty() ? stored.title : wanted.title;

    // Whatever may differ is undone in a copy, which must then be the stored match.
    MatchTerms undone = wanted;
    undone.entrants = stored.entrants;
    undone.plan.games = std::min(wanted.plan.games, stored.plan.games);
    const std::optional<Milliseconds>& move_time = wanted.plan.limits.move_time;
    if (request.players_without_clock >= players &&
        stored.plan.limits.move_time == move_time_without_clock &&
        move_time == move_time_with_clock) {
        undone.plan.limits.move_time = move_time_without_clock;
        growth.notes.push_back(message("A new player uses the clock, so each move now has {0} ms.",
                                       move_time->count()));
    }
    if (const std::optional<Message> reason = difference(stored, undone)) {
        throw Error(*reason);
    }
    if (stored.plan.shard != wanted.plan.shard) {
        throw Error(message("It is shard {0}, not {1}.", to_string(stored.plan.shard),
                            to_string(wanted.plan.shard)));
    }
    if (stored.has_old_schedule() && stored.plan.shard.count > 1 &&
        wanted.entrants.size() > players) {
        throw Error(
            message("It is a shard that Cinque 1.0.0 began, where more players would move "
                    "games from one shard to another. Merge the shards, and add the players "
                    "to the merged match."));
    }
    growth.terms = std::move(wanted);
    keep_stored_names(stored, growth);
    return growth;
}

} // namespace cinque
