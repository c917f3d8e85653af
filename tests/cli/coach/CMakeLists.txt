cinque_add_tests(coach_cli_tests
  coach_commands_test.cpp
  LINK nlohmann_json::nlohmann_json
  NEEDS cinque-cli cinque-builtin cinque-master)
