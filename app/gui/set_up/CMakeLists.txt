cinque_add_library(cinque_gui_set_up
  set_up_panel.cpp
  PUBLIC cinque_gui_shell cinque_study)
