cinque_add_library(cinque_training
  fit.cpp
  game_log.cpp
  line_traits.cpp
  model.cpp
  optimiser.cpp
  pass.cpp
  samples.cpp
  self_play.cpp
  PUBLIC cinque_master cinque_arena xsimd)

if(NOT MSVC)
  # Lets the compiler turn sums into vector instructions.
  target_compile_options(cinque_training PRIVATE
    -O3 -fassociative-math -fno-signed-zeros -fno-trapping-math -fno-math-errno)
endif()

add_executable(cinque-train main.cpp)
target_link_libraries(cinque-train PRIVATE cinque_training cinque_flags)
