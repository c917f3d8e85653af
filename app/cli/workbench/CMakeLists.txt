target_sources(cinque-cli PRIVATE
  blunders_command.cpp
  commands.cpp
  test_command.cpp
  tune_command.cpp)
target_link_libraries(cinque-cli PRIVATE cinque_suites cinque_tuning)
