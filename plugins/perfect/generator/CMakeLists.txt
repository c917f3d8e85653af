cinque_add_library(cinque_proof_generator
  adviser.cpp
  book_files.cpp
  openings.cpp
  prover.cpp
  PUBLIC cinque_perfect_strategy cinque_master cinque_arena)

add_executable(cinque-prove main.cpp)
target_link_libraries(cinque-prove PRIVATE cinque_proof_generator cinque_flags)
