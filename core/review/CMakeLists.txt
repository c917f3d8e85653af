cinque_add_library(cinque_review
  advice.cpp
  choice_advice.cpp
  choice_words.cpp
  game_review.cpp
  review_board.cpp
  review_words.cpp
  reviewer.cpp
  saved_evaluation.cpp
  saved_review.cpp
  PUBLIC cinque_coach cinque_judge cinque_records)
