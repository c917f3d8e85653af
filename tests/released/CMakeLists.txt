# What released versions stored and offered. These tests stay for good. They run the real programs
# or use the SDK, so no change of the code's layout should need a change here.
cinque_add_library(cinque_released_samples samples.cpp PUBLIC cinque_test_support)
target_compile_definitions(cinque_released_samples PRIVATE
  CINQUE_SAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/samples")

cinque_add_tests(released_tests
  flags_test.cpp
  json_test.cpp
  sdk_source_test.cpp
  stored_files_test.cpp
  LINK Cinque::sdk cinque_released_samples nlohmann_json::nlohmann_json
  NEEDS cinque-cli pbrain-cinque cinque-train cinque-builtin cinque-master
  SKIP_TSAN)
