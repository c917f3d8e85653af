cinque_add_library(cinque_gui_shell
  activity.cpp
  ending_card.cpp
  footer.cpp
  keyboard.cpp
  menus.cpp
  move_box.cpp
  player_menu.cpp
  side_panel.cpp
  stage.cpp
  unsaved_work.cpp
  window_placement.cpp
  PUBLIC cinque_gui_board cinque_judge cinque_session)
