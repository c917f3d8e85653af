cinque_add_tests(master_tests
  board_test.cpp
  clock_test.cpp
  network_test.cpp
  plugin_test.cpp
  search_test.cpp
  segments_test.cpp
  swap2_test.cpp
  training_test.cpp
  LINK cinque_brute_force cinque_training
  NEEDS cinque-builtin cinque-master tunable-master)
target_compile_definitions(master_tests PRIVATE
  CINQUE_TUNABLE_MASTER="$<TARGET_FILE_NAME:tunable-master>")
