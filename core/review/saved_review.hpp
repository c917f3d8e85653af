// A review inside a record, which saves as SGF. docs/coach.md specifies the properties.
#pragma once

#include "core/records/record.hpp"
#include "core/review/game_review.hpp"
#include "core/review/student.hpp"

#include <optional>

namespace cinque {

// `review` is of `line.game`. Each position gets its evaluation. Each move with advice gets the
// sentences after any comment of the user's, and a mistake its better move as a variation. What an
// earlier review of the line wrote is replaced.
void save_review(Record& record, const RecordLine& line, const GameReview& review,
                 Student student = Student::both, const Wording& wording = {});

// Whether save_review() has written to it, whatever has happened to it since.
bool has_saved_review(const Record& record);

// Nothing unless every position of the line has an evaluation, made for that very position.
// Throws an Error if one is damaged, or in a later format.
std::optional<GameReview> read_saved_review(const Record& record, const RecordLine& line);

} // namespace cinque
