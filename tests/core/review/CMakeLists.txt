cinque_add_tests(review_tests
  choice_advice_test.cpp
  game_review_test.cpp
  review_board_test.cpp
  reviewer_test.cpp
  saved_review_test.cpp
  LINK cinque_review
  NEEDS cinque-master)
