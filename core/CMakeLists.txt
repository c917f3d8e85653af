# The folders of per-system code have this name.
if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

# One library for each folder, listed so that each depends only on those above it.
add_subdirectory(text)
add_subdirectory(system)
add_subdirectory(system/process)
add_subdirectory(storage)
add_subdirectory(game)
add_subdirectory(players)
add_subdirectory(records)
add_subdirectory(arena)
add_subdirectory(coach)
add_subdirectory(play)
add_subdirectory(analysis)
