cinque_add_tests(play_tests
  game_tree_test.cpp
  perfect_seat_test.cpp
  table_test.cpp
  tournament_test.cpp
  LINK cinque_play
  SKIP_TSAN)
