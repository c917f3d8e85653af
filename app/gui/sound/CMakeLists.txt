cinque_add_library(cinque_gui_sound
  game_sounds.cpp
  speaker.cpp
  tones.cpp
  PUBLIC cinque_gui_shell)
