// What the coach has to say about one move: a pure function of the evaluations before and after it.
#pragma once

#include "core/judge/evaluation.hpp"
#include "core/judge/mistake.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace cinque {

enum class AdviceKind : std::uint8_t {
    // The mistakes, as in MistakeKind.
    missed_win,
    allowed_win,
    lost_chance,
    // Remarks on moves that changed no result.
    ignored_threat, // A four or an open three, in a position that was lost anyway.
    missed_five,    // By a move that still wins.
    // Praise.
    only_move,
    long_win,
};

struct Advice {
    AdviceKind kind = AdviceKind::lost_chance;
    std::size_t index = 0; // Into Game::moves(), so go_to(index) shows the position before it.
    Stone side = Stone::black;
    Candidate played;
    Candidate best; // For a mistake, another move than `played`, and never one proven to lose.

    [[nodiscard]] bool is_mistake() const { return kind <= AdviceKind::lost_chance; }
    [[nodiscard]] bool is_praise() const { return kind >= AdviceKind::only_move; }
    // Whether it is a mistake with a forced win behind it, missed or allowed.
    [[nodiscard]] bool has_forced_win() const { return kind <= AdviceKind::allowed_win; }
    // Whether it is a mistake beyond doubt. That a move gave up a win may be only an estimate.
    [[nodiscard]] bool is_proven() const { return is_mistake() && played.value.is_loss(); }
    // Whether it is about what should have been played, and not about what the move led to.
    [[nodiscard]] bool shows_best_line() const {
        return kind == AdviceKind::missed_win || kind == AdviceKind::lost_chance ||
               kind == AdviceKind::missed_five;
    }
    // The win that was missed, or the one that follows the move. Empty for other advice.
    [[nodiscard]] std::span<const Point> winning_line() const;
    // The line that shows what the advice means, from the position before the move.
    [[nodiscard]] std::span<const Point> telling_line() const;

    friend bool operator==(const Advice&, const Advice&) = default;
};

// The move beside the best one, as advice of this kind. `before` must have a best move.
Advice compare_move(AdviceKind kind, const Evaluation& before, Point move, const Evaluation& after);

// Nothing for an ordinary move. The caller sets `index`.
std::optional<Advice> advise(const Position& position, const Evaluation& before, Point move,
                             const Evaluation& after);

} // namespace cinque
