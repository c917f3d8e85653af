cinque_add_library(cinque_gui_help
  help_window.cpp
  topics.cpp
  PUBLIC cinque_gui_board)
