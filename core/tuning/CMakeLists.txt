cinque_add_library(cinque_tuning
  spsa.cpp
  tuning.cpp
  tuning_file.cpp
  varied_option.cpp
  PUBLIC cinque_arena
  PRIVATE cinque_storage)
