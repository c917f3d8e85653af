#include "core/arena/terms.hpp"

#include "core/arena/schedule.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

namespace cinque {
namespace {

void check_sprt(const Sprt& test, const MatchPlan& plan, std::size_t players) {
    constexpr int largest_elo = 1000;
    if (players != 2) {
        throw UsageError(message("An SPRT compares exactly two players."));
    }
    if (plan.shard.count > 1) {
        throw UsageError(message("An SPRT cannot be split into shards, because no shard would "
                                 "know when to stop."));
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
    if (plan.sprt) {
        check_sprt(*plan.sprt, plan, players);
    }
}

} // namespace cinque
