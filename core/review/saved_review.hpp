// A review inside a record, which saves as SGF. docs/coach.md specifies the properties.
#pragma once

#include "core/records/edit.hpp"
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

// What a review has saved at one node, if it is of this position. Throws an Error if it is damaged.
std::optional<Evaluation> reviewed_evaluation(const Record& record, NodeId node,
                                              const Position& position);

// Goes with turning the record: it makes the review's sentences name the turned points.
Edit turned_review_comments(const Record& record, Symmetry symmetry);

// Whether save_review() has written to it, whatever has happened to it since.
bool has_saved_review(const Record& record);

// Nothing unless every position of the line has an evaluation, made for that very position.
// Throws an Error if one is damaged, or in a later format.
std::optional<GameReview> read_saved_review(const Record& record, const RecordLine& line);

} // namespace cinque
