cinque_add_tests(play_tests
  session_test.cpp
  stored_files_test.cpp
  table_test.cpp
  PROPERTY_TESTS model_test.cpp
  LINK cinque_play)
