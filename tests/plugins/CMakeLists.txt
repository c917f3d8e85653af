cinque_add_tests(builtin_tests
  builtin_test.cpp
  LINK cinque_brute_force cinque_players
  NEEDS cinque-builtin
  SKIP_TSAN)

cinque_add_tests(perfect_player_tests
  perfect_player_test.cpp
  LINK cinque_players
  NEEDS cinque-builtin cinque-master cinque-perfect
  SKIP_TSAN)

add_subdirectory(master)
add_subdirectory(proof)
