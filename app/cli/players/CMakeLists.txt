target_sources(cinque-cli PRIVATE move_command.cpp)
target_link_libraries(cinque-cli PRIVATE cinque_players)
