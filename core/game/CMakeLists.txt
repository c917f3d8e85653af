cinque_add_library(cinque_game
  clock.cpp
  game.cpp
  notation.cpp
  rules.cpp
  swap2.cpp
  PUBLIC cinque_text)
