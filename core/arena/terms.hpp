// Everything that decides a match's games, and what its folder says about it besides.
#pragma once

#include "core/arena/statistics/sprt.hpp"
#include "core/game/swap2.hpp"
#include "core/players/options.hpp"
#include "core/text/message.hpp"

#include <cinque/request.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

inline constexpr std::size_t max_entrants = 64;
inline constexpr std::int64_t max_match_games = 100'000'000;
inline constexpr int max_shards = 100'000;
// An SPRT ends by itself, so its number of games is only a ceiling.
inline constexpr std::int64_t default_sprt_games = 100'000;

// A move's time if the user gives no limit: short if a player would use it all, and otherwise one
// that only catches a hang.
inline constexpr Milliseconds move_time_with_clock{100};
inline constexpr Milliseconds move_time_without_clock{5000};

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
    OpeningRule opening_rule = OpeningRule::free; // Under Swap2 the players open, not a book.

    [[nodiscard]] bool is_swap2() const { return opening_rule == OpeningRule::swap2; }
};

struct Entrant {
    std::string name; // No two in a match are equal.
    std::string spec; // The PLAYER text, which may differ from one computer to the next.
    std::string id;   // Empty for an engine.
    OptionValues options;
    std::string file_hash;
    double time_odds = 1; // Multiplies its times and its nodes.
};

// An entry that did not load.
struct LeftOut {
    std::string entry; // The PLAYER text.
    Message reason;
};

// A match as it was in a folder of version 1, whose journal names games by number alone.
struct Version1Shape {
    std::size_t players = 0;
    std::int64_t games = 0;
};

struct MatchTerms {
    std::vector<Entrant> entrants;
    MatchPlan plan;
    std::string book_hash;
    Milliseconds time_margin{0};
    std::string title; // Empty unless the user gave one.
    std::vector<LeftOut> left_out;
    std::optional<Version1Shape> version_1; // If release 1.0.0 began the match.

    // There all pairings of a round share an opening, and seeds and shards go by a game's number.
    // For two players the two schedules are the same.
    [[nodiscard]] bool has_old_schedule() const { return version_1 && version_1->players > 2; }
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] Limits limits_of(std::size_t entrant) const;
};

// The user's title, or else one from the players' names.
Message title_of(const MatchTerms& terms);

// Throws a UsageError unless there is no factor, or a sensible one for each player.
void check_time_odds(std::span<const double> time_odds, std::size_t players);

// Throws a UsageError if no match between so many players can follow the plan.
void check_plan(const MatchPlan& plan, std::size_t players);

} // namespace cinque
