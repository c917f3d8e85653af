add_executable(pbrain-cinque
  command_queue.cpp
  main.cpp
  manager_output.cpp
  settings_file.cpp)
target_link_libraries(pbrain-cinque PRIVATE cinque_flags cinque_players cinque_records)
install(TARGETS pbrain-cinque)

# It hosts the plugins of the other programs.
add_dependencies(cinque-cli pbrain-cinque)
