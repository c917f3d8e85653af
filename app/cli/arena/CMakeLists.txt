target_sources(cinque-cli PRIVATE
  commands.cpp
  limit_flags.cpp
  match_command.cpp
  merge_command.cpp
  openings_command.cpp
  progress_line.cpp
  results_output.cpp)
target_link_libraries(cinque-cli PRIVATE cinque_arena cinque_player_flags)
