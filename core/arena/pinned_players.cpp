#include "core/arena/pinned_players.hpp"

#include "core/arena/fingerprint.hpp"
#include "core/arena/naming.hpp"
#include "core/players/ask.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// An argument becomes an absolute path once it names a file, as a log does after the first game.
std::string stable_argument(const std::string& argument, const Path& folder) {
    const Path base = folder.empty() ? std::filesystem::current_path() : folder;
    return to_utf8((base / to_path(argument)).lexically_normal().lexically_proximate(base));
}

} // namespace

PinnedPlayers::PinnedPlayers(const MatchSetup& setup) : settings_(setup.player_settings) {
    for (const PlayerChoice& chosen : setup.players) {
        if (const auto fault = check_support(chosen.info, setup.plan.size, setup.plan.rule)) {
            throw Error(fault->reason);
        }
        const PlayerChoice& player = players_.emplace_back(pinned(chosen));
        // An engine's id depends on whether it came from the catalogue or by its address.
        const std::string id = player.origin == Origin::engine ? "" : player.info.id;
        const double odds = setup.time_odds.empty() ? 1 : setup.time_odds[entrants_.size()];
        entrants_.push_back({player.info.name, entrant_spec(chosen), id, all_options_of(player),
                             hash_and_watch(player), odds});
    }
    rename(distinct_names(setup.players, setup.time_odds));
}

void PinnedPlayers::rename(const std::vector<std::string>& names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        players_[index].info.name = entrants_[index].name = names[index];
    }
}

std::string PinnedPlayers::hash_and_watch(const PlayerChoice& player) {
    std::string hash = fingerprint(player.pin->bytes);
    for (const std::string& argument : player.arguments) {
        const bool is_script = !player.script.empty() && to_path(argument) == player.script;
        if (is_script) {
            scripts_.emplace_back(player.script, stamp_of(player.script));
        }
        hash +=
            is_script ? file_fingerprint(player.script) : stable_argument(argument, player.folder);
        hash = fingerprint(hash);
    }
    return hash;
}

std::unique_ptr<Player> PinnedPlayers::make(std::size_t entrant, Log log) const {
    PlayerSettings settings = settings_;
    settings.log = std::move(log);
    return make_player(players_[entrant], settings);
}

void PinnedPlayers::check_scripts() const {
    for (const auto& [file, stamp] : scripts_) {
        if (stamp_of(file) != stamp) {
            throw Error(
                message("{0} has changed, and one match must not mix two builds.", to_utf8(file)));
        }
    }
}

Player& PlayerCache::fetch(std::size_t entrant) {
    Slot& slot = slots_[entrant];
    slot.log.clear();
    std::erase(recent_, entrant);
    recent_.push_back(entrant);
    if (recent_.size() > most_kept) {
        slots_[recent_.front()].player.reset();
        recent_.erase(recent_.begin());
    }
    if (!slot.player) {
        slot.player = players_.make(entrant, slot.log.sink());
    }
    return *slot.player;
}

} // namespace cinque
