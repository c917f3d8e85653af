// Counts each result of a table once, in the score and in the history, and takes it back when the
// game is undone.
#pragma once

#include "core/play/notifier.hpp"
#include "core/play/score_book.hpp"
#include "core/play/scoresheet.hpp"
#include "core/records/history.hpp"

#include <optional>
#include <string>

namespace cinque {

struct CountedResult {
    Rivals pairing;
    Score points;
    std::string history_id; // Empty if the history does not have the game.
};

// The side whose wins are a Score's first.
Stone first_side(const Seats& seats);

class Scorekeeper {
public:
    // Opened records count for nobody.
    Scorekeeper(Table& table, const Scoresheet& sheet, History& history, Path file,
                Notifier& notifier);
    Scorekeeper(const Scorekeeper&) = delete;
    Scorekeeper& operator=(const Scorekeeper&) = delete;

    // Both are about the pairing at the table.
    [[nodiscard]] Score score() const { return book_.of(pairing()); }
    void reset();

    // What the game at the table has been counted as.
    [[nodiscard]] const std::optional<CountedResult>& counted() const { return counted_; }
    void restore(std::optional<CountedResult> counted) { counted_ = std::move(counted); }

private:
    [[nodiscard]] Rivals pairing() const;
    void on(TableEvent event);
    void count();
    void take_back();

    const Table& table_;
    const Scoresheet& sheet_;
    History& history_;
    Notifier& notifier_;
    ScoreBook book_;
    std::optional<CountedResult> counted_;
};

} // namespace cinque
