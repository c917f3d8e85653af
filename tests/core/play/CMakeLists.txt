cinque_add_tests(play_tests
  stored_files_test.cpp
  table_test.cpp
  LINK cinque_play
  NEEDS cinque-builtin)
