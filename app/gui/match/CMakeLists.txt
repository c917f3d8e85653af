cinque_add_library(cinque_gui_match
  elo_plot.cpp
  entry_list.cpp
  export.cpp
  game_list.cpp
  game_viewer.cpp
  match_menu.cpp
  match_window.cpp
  new_match_dialog.cpp
  open_match_dialog.cpp
  results_view.cpp
  table_view.cpp
  terms_form.cpp
  PUBLIC cinque_arena cinque_gui_board cinque_gui_thinking cinque_gui_widgets)
