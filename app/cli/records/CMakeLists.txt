target_sources(cinque-cli PRIVATE convert_command.cpp game_input.cpp)
target_link_libraries(cinque-cli PRIVATE cinque_records)
