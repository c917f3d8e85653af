// A game's evaluations, and the advice that follows from them. The graph, the list, the sentences,
// the JSON and the saved file are all views of this one value.
#pragma once

#include "core/game/game.hpp"
#include "core/records/record.hpp"
#include "core/review/advice.hpp"
#include "core/review/choice_advice.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

struct GameToReview {
    Game game = Game();            // All its moves count, wherever its cursor is.
    std::size_t opening_moves = 0; // So many were given, or placed before the colours were chosen.
    // By resignation, time or forfeit. A five on the board speaks for itself.
    Result stated_result = Result::unfinished;
    Ending stated_ending = Ending::played_out;
    std::string winner_name{}; // If the record has one.
    // Of a game that a pass or set-up stones cut into stretches, the moves before this stretch.
    std::size_t earlier_moves = 0;
    RecordedSwap2 swap2{};      // Without choices in any other game.
    bool follows_proof = false; // Perfect's, against which no move is better than another.

    [[nodiscard]] Result result() const;
};

// `line` is one of the record's.
GameToReview game_to_review(const Record& record, const RecordLine& line);

// One for each cursor of a game. Nothing where the judge has not been yet.
using Evaluations = std::vector<std::optional<Evaluation>>;

class GameReview {
public:
    GameReview() : GameReview({}, {}) {}
    GameReview(GameToReview subject, Evaluations evaluations);

    [[nodiscard]] const GameToReview& subject() const { return subject_; }
    [[nodiscard]] const Game& game() const { return subject_.game; }
    [[nodiscard]] Position position(std::size_t cursor) const;
    [[nodiscard]] const Evaluations& evaluations() const { return evaluations_; }
    [[nodiscard]] bool covers_every_move() const;

    // In the order of the game, and at most one for a move.
    [[nodiscard]] const std::vector<Advice>& advice() const { return advice_; }
    [[nodiscard]] const std::vector<ChoiceAdvice>& choices() const { return choices_; }
    // The loser's choice, if it was a mistake. Otherwise null.
    [[nodiscard]] const ChoiceAdvice* losing_choice() const;
    // The number of its move in the whole game, from 1.
    [[nodiscard]] std::size_t number_of(const Advice& advice) const {
        return subject_.earlier_moves + advice.index + 1;
    }
    // Null if there is none.
    [[nodiscard]] const Advice* advice_on(std::size_t index) const;
    // The loser's last mistake, from which the game was never again even. Null if nobody lost, if
    // the given opening was lost already, or if the game was given up while it was still even.
    [[nodiscard]] const Advice* decisive() const;
    // Whether the loser never had a real chance after the stones that were given.
    [[nodiscard]] bool was_lost_from_opening() const;

private:
    [[nodiscard]] Stone loser() const;
    [[nodiscard]] std::optional<Advice> costliest_move(std::size_t from) const;
    void find_decisive_move();
    void praise_long_win();
    void add(Advice advice);

    GameToReview subject_;
    Evaluations evaluations_;
    std::vector<Advice> advice_;
    std::vector<ChoiceAdvice> choices_;
    std::optional<std::size_t> decisive_index_;
};

} // namespace cinque
