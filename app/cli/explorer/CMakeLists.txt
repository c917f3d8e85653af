target_sources(cinque-cli PRIVATE explore_command.cpp)
target_link_libraries(cinque-cli PRIVATE cinque_explorer)
