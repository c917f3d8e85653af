cinque_add_library(cinque_gui_play
  board_choices.cpp
  fault_notice.cpp
  move_list.cpp
  play_commands.cpp
  play_panel.cpp
  seat_row.cpp
  PUBLIC cinque_gui_shell)
