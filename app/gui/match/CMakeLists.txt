cinque_add_library(cinque_gui_match
  elo_plot.cpp
  export.cpp
  game_list.cpp
  match_menu.cpp
  match_window.cpp
  new_match_dialog.cpp
  player_rows.cpp
  table_view.cpp
  PUBLIC cinque_arena cinque_gui_board cinque_gui_widgets)
