cinque_add_tests(coach_tests
  attempt_test.cpp
  exercise_test.cpp
  puzzle_test.cpp
  review_test.cpp
  threat_words_test.cpp
  LINK cinque_coach cinque_brute_force
  NEEDS cinque-builtin)
