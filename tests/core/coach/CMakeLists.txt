cinque_add_tests(coach_tests
  attempt_test.cpp
  exercise_test.cpp
  lesson_test.cpp
  threat_words_test.cpp
  LINK cinque_puzzles cinque_brute_force
  NEEDS cinque-builtin cinque-master cinque-perfect
  SKIP_TSAN)
