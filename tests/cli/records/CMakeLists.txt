cinque_add_tests(convert_tests
  convert_test.cpp
  explore_test.cpp
  LINK nlohmann_json::nlohmann_json
  NEEDS cinque-builtin cinque-cli
  SKIP_TSAN)
