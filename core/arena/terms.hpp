// Everything that decides a match's games. Games belong together only if their terms are equal.
#pragma once

#include "core/arena/statistics/sprt.hpp"
#include "core/players/options.hpp"

#include <cinque/request.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

inline constexpr std::size_t max_entrants = 64;
inline constexpr std::int64_t max_match_games = 100'000'000;
inline constexpr int max_shards = 100'000;
// An SPRT ends by itself, so its number of games is only a ceiling.
inline constexpr std::int64_t default_sprt_games = 100'000;

inline constexpr std::string_view default_openings = "default";
inline constexpr std::string_view no_openings = "none";

// Share `index` of `count`, from 1.
struct Shard {
    int index = 1;
    int count = 1;

    friend constexpr bool operator==(const Shard&, const Shard&) = default;
};

// "2/8"
std::string to_string(Shard shard);
// Throws a UsageError unless `typed` is a shard as to_string() writes it.
Shard parse_shard(std::string_view typed);

// What the user asks for, besides the players.
struct MatchPlan {
    bool gauntlet = false;    // The first player meets each other one. Otherwise all meet all.
    std::int64_t games = 100; // Of each pairing. With an SPRT, the most.
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    Limits limits;                          // `time_left` is each side's time for a game.
    std::string openings{default_openings}; // Or no_openings, or a book's file.
    std::uint64_t seed = 0;
    std::optional<Sprt> sprt;
    Shard shard;
};

struct Entrant {
    std::string name; // No two in a match are equal.
    std::string spec; // The PLAYER text, which may differ from one computer to the next.
    std::string id;   // Empty for an engine.
    OptionValues options;
    std::string file_hash;
};

struct MatchTerms {
    std::vector<Entrant> entrants;
    MatchPlan plan;
    std::string book_hash;
    Milliseconds time_margin{0};
};

// Throws a UsageError if no match between so many players can follow the plan.
void check_plan(const MatchPlan& plan, std::size_t players);

} // namespace cinque
