#include "core/arena/lineup.hpp"

#include "core/arena/fingerprint.hpp"
#include "core/players/ask.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// "Hard", then "Hard 2".
std::string unused_name(const std::string& wanted, const std::vector<Entrant>& entrants) {
    std::string name = wanted;
    const auto has_name = [&name](const Entrant& entrant) { return entrant.name == name; };
    for (int copy = 2; std::any_of(entrants.begin(), entrants.end(), has_name); ++copy) {
        name = wanted + ' ' + std::to_string(copy);
    }
    return name;
}

// An argument becomes an absolute path once it names a file, as a log does after the first game.
std::string stable_argument(const std::string& argument, const Path& folder) {
    const Path base = folder.empty() ? std::filesystem::current_path() : folder;
    return to_utf8((base / to_path(argument)).lexically_normal().lexically_proximate(base));
}

} // namespace

Lineup::Lineup(const MatchSetup& setup) : settings_(setup.player_settings) {
    for (const PlayerChoice& chosen : setup.players) {
        if (const auto fault = check_support(chosen.info, setup.plan.size, setup.plan.rule)) {
            throw Error(fault->reason);
        }
        PlayerChoice& player = players_.emplace_back(pinned(chosen));
        player.info.name = unused_name(to_valid_utf8(player.info.name), entrants_);
        // An engine's id depends on whether it came from the catalogue or by its address.
        const std::string id = player.origin == Origin::engine ? "" : player.info.id;
        entrants_.push_back({player.info.name, entrant_spec(chosen), id, all_options_of(player),
                             hash_and_watch(player)});
    }
}

std::string Lineup::hash_and_watch(const PlayerChoice& player) {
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

std::unique_ptr<Player> Lineup::make(std::size_t entrant, Log log) const {
    PlayerSettings settings = settings_;
    settings.log = std::move(log);
    return make_player(players_[entrant], settings);
}

void Lineup::check_scripts() const {
    for (const auto& [file, stamp] : scripts_) {
        if (stamp_of(file) != stamp) {
            throw Error(
                message("{0} has changed, and one match must not mix two builds.", to_utf8(file)));
        }
    }
}

Player& Bench::seat(std::size_t entrant) {
    Place& place = places_[entrant];
    place.log.clear();
    std::erase(recent_, entrant);
    recent_.push_back(entrant);
    if (recent_.size() > most_kept) {
        places_[recent_.front()].player.reset();
        recent_.erase(recent_.begin());
    }
    if (!place.player) {
        place.player = lineup_.make(entrant, place.log.sink());
    }
    return *place.player;
}

} // namespace cinque
