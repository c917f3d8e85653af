cinque_add_library(cinque_flags
  flags.cpp
  PUBLIC cinque_game
  PRIVATE cinque_system CLI11::CLI11)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(flags.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>")

cinque_add_library(cinque_player_flags
  player_flags.cpp
  PUBLIC cinque_flags cinque_players)
