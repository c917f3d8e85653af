#include "core/review/advice.hpp"

#include "core/coach/threat_words.hpp"
#include "core/game/symmetry.hpp"

#include <algorithm>

namespace cinque {
namespace {

constexpr double slimmest_chance = 0.02;

AdviceKind advice_kind(MistakeKind mistake) {
    if (mistake == MistakeKind::lost_chance) {
        return AdviceKind::lost_chance;
    }
    return mistake == MistakeKind::missed_win ? AdviceKind::missed_win : AdviceKind::allowed_win;
}

std::optional<AdviceKind> classify_move(const Position& position, const Evaluation& before,
                                        Point move, Value played) {
    const Candidate& best = *before.best();
    const bool is_best = are_alike(position, best.move(), move);
    if (!is_best) {
        if (const std::optional<MistakeKind> mistake = find_mistake(before, played)) {
            return advice_kind(*mistake);
        }
    }
    if (best.value.proven == 1 && played.proven != 1) {
        return AdviceKind::missed_five;
    }
    if (played.is_loss() && ignored_threat(position, move)) {
        // A beginner is seldom above a hopeless chance, yet this is the move that loses the game.
        const bool had_chance = !is_best && best.value.chance >= slimmest_chance;
        return had_chance ? AdviceKind::allowed_win : AdviceKind::ignored_threat;
    }
    // The only move deserves praise if it leaves a game to play.
    if (before.has_one_defence && is_best && played.proven == 0 &&
        played.chance >= 2 * hopeless_chance) {
        return AdviceKind::only_move;
    }
    return std::nullopt;
}

} // namespace

std::span<const Point> Advice::winning_line() const {
    if (kind == AdviceKind::allowed_win) {
        return std::span(played.line).subspan(1);
    }
    return kind == AdviceKind::missed_win ? std::span(best.line) : std::span<const Point>();
}

std::span<const Point> Advice::telling_line() const {
    // An estimate's line is mostly guesswork after its first moves.
    constexpr std::size_t longest_guess = 7;
    const Candidate& move = shows_best_line() ? best : played;
    return std::span(move.line).first(
        move.value.proven != 0 ? move.line.size() : std::min(move.line.size(), longest_guess));
}

Advice compare_move(AdviceKind kind, const Evaluation& before, Point move,
                    const Evaluation& after) {
    return {.kind = kind,
            .side = before.side,
            .played = candidate_leading_to(move, after),
            .best = *before.best()};
}

std::optional<Advice> advise(const Position& position, const Evaluation& before, Point move,
                             const Evaluation& after) {
    if (before.best() == nullptr) {
        return std::nullopt;
    }
    const std::optional<AdviceKind> kind =
        classify_move(position, before, move, value_of_move(after));
    return kind ? std::optional(compare_move(*kind, before, move, after)) : std::nullopt;
}

} // namespace cinque
