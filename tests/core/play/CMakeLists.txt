cinque_add_tests(play_tests
  exercise_test.cpp
  session_test.cpp
  set_up_test.cpp
  stored_files_test.cpp
  table_test.cpp
  PROPERTY_TESTS model_test.cpp
  LINK cinque_play)
