# One library for each folder, listed so that each depends only on those above it.
add_subdirectory(text)
add_subdirectory(system)
add_subdirectory(game)
add_subdirectory(players)
