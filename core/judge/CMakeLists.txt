cinque_add_library(cinque_judge
  best_lines.cpp
  evaluation.cpp
  find_win.cpp
  judge.cpp
  knowledge.cpp
  mistake.cpp
  threat_solver.cpp
  value_words.cpp
  PUBLIC cinque_game cinque_players
  PRIVATE Threads::Threads)

# The solver is too slow for the tests without the optimiser.
if(NOT MSVC)
  set_source_files_properties(threat_solver.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
