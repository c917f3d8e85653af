cinque_add_tests(game_tests
  clock_test.cpp
  game_test.cpp
  notation_test.cpp
  symmetry_test.cpp
  swap2_test.cpp
  SKIP_TSAN)
