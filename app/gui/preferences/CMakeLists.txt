cinque_add_library(cinque_gui_preferences
  player_commands.cpp
  preferences.cpp
  PUBLIC cinque_gui_players cinque_gui_shell)
