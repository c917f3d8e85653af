# Benchmarks: see docs/benchmarks.md.
add_subdirectory(builtin)
add_subdirectory(players)
add_subdirectory(records)
add_subdirectory(arena)
add_subdirectory(coach)
if(CINQUE_BENCHMARKS AND CINQUE_WINDOW AND LINUX)
  add_subdirectory(window)
endif()
