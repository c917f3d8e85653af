add_executable(cinque-cli
  main.cpp
  move_command.cpp)
target_link_libraries(cinque-cli PRIVATE
  cinque_flags
  cinque_players)
install(TARGETS cinque-cli)
