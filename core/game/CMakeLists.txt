cinque_add_library(cinque_game
  game.cpp
  notation.cpp
  rules.cpp
  PUBLIC cinque_text)
