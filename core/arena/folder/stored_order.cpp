#include "core/arena/folder/stored_order.hpp"

#include "core/arena/folder/file_names.hpp"
#include "core/arena/folder/terms_file.hpp"
#include "core/players/player_spec.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace cinque {
namespace {

// For each place, an index into `setup.players`, which are at least as many as `stored`.
std::vector<std::size_t> stored_order(const std::vector<Entrant>& stored, const MatchSetup& setup) {
    std::vector<std::string> specs(setup.players.size());
    std::ranges::transform(setup.players, specs.begin(), entrant_spec);
    std::vector<std::size_t> unplaced(specs.size());
    std::iota(unplaced.begin(), unplaced.end(), std::size_t{0});
    std::vector<std::optional<std::size_t>> places(stored.size());
    if (setup.plan.gauntlet && !places.empty()) { // Its first player is the one under test.
        places.front() = 0;
        unplaced.erase(unplaced.begin());
    }
    const auto fill_places = [&](const auto& are_alike) {
        for (std::size_t place = 0; place < places.size(); ++place) {
            const auto found = std::ranges::find_if(unplaced, [&](std::size_t index) {
                return !places[place] && are_alike(stored[place].spec, specs[index]);
            });
            if (found != unplaced.end()) {
                places[place] = *found;
                unplaced.erase(found);
            }
        }
    };
    fill_places(std::equal_to<>());
    fill_places(have_same_address);
    fill_places([](const std::string&, const std::string&) { return true; });

    std::vector<std::size_t> order(places.size());
    std::ranges::transform(places, order.begin(),
                           [](const auto& index) { return index.value_or(0); });
    order.insert(order.end(), unplaced.begin(), unplaced.end());
    return order;
}

} // namespace

bool have_same_address(const std::string& spec, const std::string& other) {
    return parse_player_spec(spec).head == parse_player_spec(other).head;
}

MatchSetup& put_in_stored_order(MatchSetup& setup) {
    std::error_code unreadable;
    // The order of an SPRT's players says what it tests.
    if (!setup.folder || setup.plan.sprt ||
        !std::filesystem::exists(*setup.folder / match_file::terms, unreadable)) {
        return setup;
    }
    check_time_odds(setup.time_odds, setup.players.size());
    const std::vector<Entrant> stored = read_terms(*setup.folder / match_file::terms).entrants;
    if (setup.players.size() < stored.size()) {
        return setup;
    }
    std::vector<PlayerChoice> players;
    std::vector<double> time_odds;
    for (const std::size_t index : stored_order(stored, setup)) {
        players.push_back(std::move(setup.players[index]));
        if (!setup.time_odds.empty()) {
            time_odds.push_back(setup.time_odds[index]);
        }
    }
    setup.players = std::move(players);
    setup.time_odds = std::move(time_odds);
    return setup;
}

} // namespace cinque
