add_executable(cinque-cli main.cpp)
target_link_libraries(cinque-cli PRIVATE cinque_flags cinque_system)
install(TARGETS cinque-cli)

add_subdirectory(players)
add_subdirectory(records)
add_subdirectory(arena)
add_subdirectory(coach)
add_subdirectory(workbench)
