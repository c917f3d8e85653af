cinque_add_library(cinque_test_support
  diagram.cpp
  run_program.cpp
  run_to_end.cpp
  shared_data.cpp
  temporary_folder.cpp
  PUBLIC cinque_game cinque_process)
target_compile_definitions(cinque_test_support PRIVATE
  CINQUE_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")

cinque_add_library(cinque_test_main
  main.cpp
  PUBLIC cinque_test_support GTest::gmock)
