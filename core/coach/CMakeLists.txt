cinque_add_library(cinque_coach
  attempt.cpp
  exercise.cpp
  exercise_hint.cpp
  lesson.cpp
  proof.cpp
  threat_words.cpp
  PUBLIC cinque_judge cinque_play)

# It holds the solver's code, which is too slow for the tests without the optimiser.
if(NOT MSVC)
  set_source_files_properties(threat_words.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
