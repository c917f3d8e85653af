cinque_add_library(cinque_gui_analysis
  analysis.cpp
  analysis_menus.cpp
  analysis_pane.cpp
  line_marks.cpp
  PUBLIC cinque_analysis cinque_gui_shell)
