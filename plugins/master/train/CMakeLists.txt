cinque_add_library(cinque_training
  fit.cpp
  game_log.cpp
  model.cpp
  optimiser.cpp
  pass.cpp
  row_traits.cpp
  samples.cpp
  segment_pass.cpp
  self_play.cpp
  PUBLIC cinque_master cinque_arena xsimd)

if(NOT MSVC)
  # Lets the compiler turn sums into vector instructions.
  target_compile_options(cinque_training PRIVATE
    -O3 -fassociative-math -fno-signed-zeros -fno-trapping-math -fno-math-errno)
endif()

# Beside the programs and not among their plugins, so that no list of players has it.
cinque_add_plugin(tunable-master tunable_plugin.cpp)
target_link_libraries(tunable-master PRIVATE cinque_master)
set_target_properties(tunable-master PROPERTIES LIBRARY_OUTPUT_DIRECTORY "$<1:${CINQUE_BIN_DIR}>")

add_executable(cinque-train main.cpp)
target_link_libraries(cinque-train PRIVATE cinque_training cinque_flags)
