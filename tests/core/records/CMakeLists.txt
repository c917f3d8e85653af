cinque_add_tests(records_tests
  charsets_test.cpp
  game_file_test.cpp
  move_lists_test.cpp
  move_text_test.cpp
  png_test.cpp
  real_files_test.cpp
  record_test.cpp
  renlib_test.cpp
  round_trip_test.cpp
  sgf_test.cpp
  sloppy_sgf_test.cpp
  spelling_test.cpp
  tournament_test.cpp
  LINK cinque_records
  SKIP_TSAN)
