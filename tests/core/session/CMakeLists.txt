cinque_add_tests(session_tests
  autosave_test.cpp
  history_test.cpp
  model_test.cpp
  proven_game_test.cpp
  released_test.cpp
  result_words_test.cpp
  session_test.cpp
  set_up_test.cpp
  stored_files_test.cpp
  tournament_model_test.cpp
  PROPERTY_TESTS turns_model_test.cpp
  LINK cinque_session cinque_study cinque_fixtures
  NEEDS cinque-builtin cinque-master)
target_link_libraries(session_tests PRIVATE cinque_released_samples)
