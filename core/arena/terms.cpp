#include "core/arena/terms.hpp"

#include "core/arena/schedule.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <cmath>

namespace cinque {
namespace {

void check_sprt(const Sprt& test, std::size_t players) {
    constexpr int largest_elo = 1000;
    if (players != 2) {
        throw UsageError(message("An SPRT compares exactly two players."));
    }
    if (!(-largest_elo <= test.elo0 && test.elo0 < test.elo1 && test.elo1 <= largest_elo)) {
        throw UsageError(message("An SPRT needs two Elo differences from -{0} to {0}, the smaller "
                                 "one first.",
                                 largest_elo));
    }
    if (!(test.alpha > 0 && test.alpha < 0.5 && test.beta > 0 && test.beta < 0.5)) {
        throw UsageError(message("The error rates of an SPRT lie between 0 and 0.5."));
    }
}

void check_shard(Shard shard) {
    if (shard.index < 1 || shard.index > shard.count || shard.count > max_shards) {
        throw UsageError(message("There is no shard {0}. Shards count from 1, up to {1}.",
                                 to_string(shard), max_shards));
    }
}

} // namespace

std::string to_string(Shard shard) {
    return std::to_string(shard.index) + '/' + std::to_string(shard.count);
}

Shard parse_shard(std::string_view typed) {
    const std::vector<std::string_view> parts = split(typed, '/');
    const std::optional<int> index = parse_integer<int>(parts.front());
    const std::optional<int> count = parse_integer<int>(parts.back());
    if (parts.size() != 2 || !index || !count) {
        throw UsageError(message("\"{0}\" is not a shard, such as 2/8.", typed));
    }
    const Shard shard{*index, *count};
    check_shard(shard);
    return shard;
}

std::vector<std::string> MatchTerms::names() const {
    std::vector<std::string> all(entrants.size());
    std::ranges::transform(entrants, all.begin(), &Entrant::name);
    return all;
}

Limits MatchTerms::limits_of(std::size_t entrant) const {
    const double odds = entrants[entrant].time_odds;
    const auto scaled = [odds](std::int64_t amount) -> std::int64_t {
        const double product = std::clamp(static_cast<double>(amount) * odds, 1.0, 0x1p52);
        return odds == 1 || amount == 0 ? amount : std::llround(product);
    };
    Limits limits = plan.limits;
    for (std::optional<Milliseconds>* time : {&limits.move_time, &limits.time_left}) {
        if (*time) {
            *time = Milliseconds(scaled((*time)->count()));
        }
    }
    limits.increment = Milliseconds(scaled(limits.increment.count()));
    if (limits.nodes) {
        limits.nodes = scaled(*limits.nodes);
    }
    return limits;
}

Message title_of(const MatchTerms& terms) {
    const std::vector<std::string> names = terms.names();
    if (!terms.title.empty()) {
        return verbatim(terms.title);
    }
    if (names.size() == 2) {
        return message("{0} against {1}", names[0], names[1]);
    }
    if (terms.plan.gauntlet) {
        return message("{0} against {1} others", names[0], names.size() - 1);
    }
    return names.size() <= 4
               ? verbatim(join(names, ", "))
               : message("{0}, {1} and {2} others", names[0], names[1], names.size() - 2);
}

void check_time_odds(std::span<const double> time_odds, std::size_t players) {
    if (!time_odds.empty() && time_odds.size() != players) {
        throw UsageError(
            message("The time odds need one factor for each of the {0} players.", players));
    }
    if (!std::ranges::all_of(time_odds,
                             [](double odds) { return odds >= 0.001 && odds <= 1000; })) {
        throw UsageError(message("A factor of the time odds lies between 0.001 and 1000."));
    }
}

void check_plan(const MatchPlan& plan, std::size_t players) {
    if (players < 2 || players > max_entrants) {
        throw UsageError(message("A match has from 2 to {0} players.", max_entrants));
    }
    if (plan.size < min_board_size || plan.size > max_board_size) {
        throw UsageError(
            message("A board has from {0} to {1} lines.", min_board_size, max_board_size));
    }
    const auto pairings = static_cast<std::int64_t>(pairings_of(plan, players).size());
    if (plan.games < 1 || plan.games > max_match_games / pairings) {
        throw UsageError(message("A match has from 1 to {0} games in all.", max_match_games));
    }
    check_shard(plan.shard);
    if (plan.limits.increment > Milliseconds(0) && !plan.limits.time_left) {
        throw UsageError(message("An increment needs a time for the game."));
    }
    if (plan.is_swap2() && plan.openings != default_openings && plan.openings != no_openings) {
        throw UsageError(
            message("Under Swap2 the players make the openings, so it takes no book."));
    }
    if (plan.sprt) {
        check_sprt(*plan.sprt, players);
    }
}

} // namespace cinque
