// The referee of a Swap2 opening: the one way to get a decision from a player.
#pragma once

#include "core/game/swap2.hpp"
#include "core/players/player.hpp"

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cinque {

// Make the choice, if there is one, and then play the stones in order.
struct OpeningDecision {
    std::optional<Swap2Choice> choice; // None for the first three stones.
    std::vector<Point> stones; // Those three, the added two, or the move of who takes White.

    friend bool operator==(const OpeningDecision&, const OpeningDecision&) = default;
};

// The host decides for a player that cannot.
enum class Decider : std::uint8_t {
    player,
    book,       // The host placed three stones from the balanced book.
    reports,    // The host took the colour that the player's report on White's move favoured.
    by_default, // The host took Black, since no report favoured either.
};

inline constexpr std::array all_deciders{Decider::player, Decider::book, Decider::reports,
                                         Decider::by_default};

// The decider's name in files and JSON.
constexpr std::string_view decider_id(Decider decider) {
    constexpr std::array<std::string_view, all_deciders.size()> ids{"player", "book", "reports",
                                                                    "default"};
    return ids[static_cast<std::size_t>(decider)];
}

// "open", or the choice's id.
inline std::string_view decision_id(std::optional<Swap2Choice> choice) {
    return choice ? choice_id(*choice) : "open";
}

struct OpeningReply {
    std::variant<OpeningDecision, Fault> answer; // A decision here is legal and came in time.
    std::chrono::microseconds elapsed{};         // On the player's clock.
    Decider decider = Decider::player;

    [[nodiscard]] const Fault* fault() const { return std::get_if<Fault>(&answer); }
    [[nodiscard]] const OpeningDecision& decision() const {
        return std::get<OpeningDecision>(answer);
    }
};

// Blocks until there is a decision, which has the limits of one move. The position holds the
// opening's first 0, 3 or 5 stones.
OpeningReply ask_opening(Player& player, const Request& request, const Watch& watch = {});

Fault wrong_point_count(const std::string& name, std::size_t count, const Position& position);

} // namespace cinque
