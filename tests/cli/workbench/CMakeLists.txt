cinque_add_tests(workbench_cli_tests
  test_command_test.cpp
  tune_command_test.cpp
  LINK cinque_fixtures nlohmann_json::nlohmann_json
  NEEDS cinque-cli cinque-builtin cinque-master)
