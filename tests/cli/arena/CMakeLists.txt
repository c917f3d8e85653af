cinque_add_tests(arena_cli_tests
  commands_test.cpp
  engines_test.cpp
  forfeit_test.cpp
  interruption_test.cpp
  league_test.cpp
  LINK cinque_arena cinque_fixtures nlohmann_json::nlohmann_json
  NEEDS cinque-cli cinque-builtin cinque-perfect)
