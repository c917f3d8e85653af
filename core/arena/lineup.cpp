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

// A default that is spelled out is the same setting as one that is not.
OptionValues all_options_of(const PlayerChoice& player) {
    OptionValues options = player.options;
    for (const OptionInfo& option : player.info.options) {
        options.emplace(option.id, option.default_value);
    }
    return options;
}

} // namespace

Lineup::Lineup(const MatchSetup& setup) : settings_(setup.player_settings) {
    for (const PlayerChoice& chosen : setup.players) {
        if (const auto fault = check_support(chosen.info, setup.plan.size, setup.plan.rule)) {
            throw Error(fault->reason);
        }
        PlayerChoice& player = players_.emplace_back(pinned(chosen));
        player.info.name = unused_name(to_valid_utf8(player.info.name), entrants_);
        entrants_.push_back({player.info.name, entrant_spec(chosen), player.info.id,
                             all_options_of(player), hash_and_watch(player)});
    }
}

std::string Lineup::hash_and_watch(const PlayerChoice& player) {
    std::string hash = fingerprint(player.pin->bytes);
    for (const std::string& argument : player.arguments) {
        const Path file = player.folder / to_path(argument);
        std::error_code no_file;
        const bool is_script = std::filesystem::is_regular_file(file, no_file);
        if (is_script) {
            scripts_.emplace_back(file, stamp_of(file));
        }
        hash = fingerprint(hash.append(is_script ? file_fingerprint(file) : argument));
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
    if (!place.player) {
        place.player = lineup_.make(entrant, place.log.sink());
    }
    return *place.player;
}

} // namespace cinque
