cinque_add_library(cinque_game
  game.cpp
  notation.cpp
  PUBLIC cinque_text)
