cinque_add_library(cinque_gui_shell
  activity.cpp
  ending_strip.cpp
  menus.cpp
  move_box.cpp
  player_menu.cpp
  side_panel.cpp
  stage.cpp
  unsaved_work.cpp
  PUBLIC cinque_gui_board cinque_judge cinque_session)
