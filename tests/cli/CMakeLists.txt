add_subdirectory(players)
add_subdirectory(records)
add_subdirectory(arena)
add_subdirectory(coach)
