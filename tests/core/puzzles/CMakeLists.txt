cinque_add_tests(puzzle_tests
  book_test.cpp
  maker_test.cpp
  progress_test.cpp
  shipped_test.cpp
  trainer_test.cpp
  LINK cinque_puzzles cinque_brute_force
  NEEDS cinque-builtin cinque-master
  SKIP_TSAN)
