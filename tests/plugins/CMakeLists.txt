cinque_add_tests(builtin_tests
  builtin_test.cpp
  LINK cinque_brute_force cinque_players
  NEEDS cinque-builtin
  SKIP_TSAN)

add_subdirectory(master)
