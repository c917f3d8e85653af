// A finished game of a match.
#pragma once

#include "core/arena/opening_turn.hpp"
#include "core/arena/schedule.hpp"
#include "core/game/outcome.hpp"
#include "core/players/fault.hpp"
#include "core/players/thought.hpp"
#include "core/records/record.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cinque {

struct PlayedGame {
    std::int64_t number = 0;
    std::vector<Point> moves; // The opening's, then the players'.
    std::size_t opening_length = 0;
    Result result = Result::unfinished;
    std::optional<Fault> forfeit; // The loser's, who was to move.
    // One for each move after the opening, and one more for a move that lost on time. None in a
    // game that release 1.0.0 played.
    std::vector<Thought> thoughts;
    std::array<std::optional<std::int64_t>, 2> peak_memory; // Black's and White's, in bytes.
    std::vector<OpeningTurn> swap2{};

    [[nodiscard]] bool is_swapped() const { return are_seats_swapped(opening_after(swap2)); }
    // The scheduled game, with the colours that the players came to hold.
    [[nodiscard]] ScheduledGame seats(const Schedule& schedule) const {
        return schedule.game(number).swapped_if(is_swapped());
    }
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] std::optional<FaultKind> forfeit_kind() const {
        return forfeit ? std::optional(forfeit->kind) : std::nullopt;
    }
    // Who thought thoughts[index].
    [[nodiscard]] Stone thinker(std::size_t index) const {
        return (opening_length + index) % 2 == 0 ? Stone::black : Stone::white;
    }
};

// With the players' names, and comments on the opening, on each move's thought and on a
// forfeit.
Record record_of(const PlayedGame& game, const MatchTerms& terms, const Schedule& schedule);

} // namespace cinque
