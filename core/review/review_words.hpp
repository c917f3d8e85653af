// A review as a coach would say it. An estimate is always worded as one.
#pragma once

#include "core/review/game_review.hpp"
#include "core/review/student.hpp"
#include "core/text/message.hpp"

#include <span>
#include <string>
#include <vector>

namespace cinque {

// Who won, and where the game turned.
std::vector<Message> summarise(const GameReview& review, Student student = Student::both);

// For a list: "Missed a win".
Message title_of(const GameReview& review, const Advice& advice);

std::vector<Message> explain_advice(const GameReview& review, const Advice& advice,
                                    Student student = Student::both);

// What a mistake led to, without a word on the better move.
Message explain_harm(const GameReview& review, const Advice& mistake);

// For Advice::telling_line().
Message caption_of_line(const Advice& advice);

// Asks for a better move than a mistake, and does not give it away.
Message ask_for_better(const Advice& mistake);

// "Winning sequence: h8 i9 j10"
Message describe_sequence(std::span<const Point> line);

// Sentences as one paragraph.
std::string render_paragraph(std::span<const Message> sentences, const Wording& wording = {});

} // namespace cinque
