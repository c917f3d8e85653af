cinque_add_library(cinque_test_display
  display.cpp
  PUBLIC cinque_process)

cinque_add_tests(window_tests
  analysis_test.cpp
  coach_test.cpp
  diagram_test.cpp
  explorer_test.cpp
  game_files_test.cpp
  keys_test.cpp
  layout_check.cpp
  layout_test.cpp
  look_test.cpp
  match_test.cpp
  panel_test.cpp
  perfect_test.cpp
  play_test.cpp
  players_test.cpp
  puzzles_test.cpp
  random_test.cpp
  records_test.cpp
  study_test.cpp
  tournament_test.cpp
  window_test.cpp
  LINK cinque_fixtures cinque_gui cinque_test_display
  NEEDS cinque cinque-cli)

cinque_add_tests(desktop_tests
  desktop_test.cpp
  LINK cinque_test_display
  NEEDS cinque)

add_test(NAME Layout.At200Percent COMMAND window_tests --gtest_filter=In/Layout.*)
set_tests_properties(Layout.At200Percent PROPERTIES ENVIRONMENT GDK_SCALE=2)

add_test(NAME EveryText.IsTranslated COMMAND "${PROJECT_SOURCE_DIR}/tools/translations" check)
