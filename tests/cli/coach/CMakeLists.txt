cinque_add_tests(coach_cli_tests
  agreement_test.cpp
  coach_commands_test.cpp
  LINK cinque_review nlohmann_json::nlohmann_json
  NEEDS cinque-cli cinque-builtin cinque-master
  SKIP_TSAN)
