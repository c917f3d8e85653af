cinque_add_tests(arena_tests
  book_maker_test.cpp
  growth_test.cpp
  match_session_test.cpp
  match_test.cpp
  naming_test.cpp
  play_game_test.cpp
  report_test.cpp
  schedule_test.cpp
  statistics_test.cpp
  swap2_test.cpp
  thought_test.cpp
  LINK cinque_arena cinque_fixtures cinque_released_samples nlohmann_json::nlohmann_json
  NEEDS cinque-builtin)
