cinque_add_library(cinque_gui_play
  choice_buttons.cpp
  clock_dialog.cpp
  clock_view.cpp
  endings.cpp
  fault_notice.cpp
  move_list.cpp
  play_commands.cpp
  play_menus.cpp
  play_panel.cpp
  player_card.cpp
  set_up_menu.cpp
  PUBLIC cinque_gui_shell cinque_gui_thinking)
