cinque_add_tests(arena_tests
  book_maker_test.cpp
  match_test.cpp
  play_game_test.cpp
  report_test.cpp
  schedule_test.cpp
  statistics_test.cpp
  LINK cinque_arena
  NEEDS cinque-builtin)
