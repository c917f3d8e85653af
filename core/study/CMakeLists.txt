cinque_add_library(cinque_study
  position_editor.cpp
  PUBLIC cinque_game)
