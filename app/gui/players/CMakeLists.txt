cinque_add_library(cinque_gui_players
  engine_dialog.cpp
  log_window.cpp
  options_dialog.cpp
  player_list.cpp
  players_dialog.cpp
  PUBLIC cinque_players cinque_gui_widgets)
