add_subdirectory(players)
