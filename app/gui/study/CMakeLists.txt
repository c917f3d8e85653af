cinque_add_library(cinque_gui_study
  lettering.cpp
  moves_page.cpp
  study_dialogs.cpp
  study_panel.cpp
  tool_row.cpp
  tree_view.cpp
  PUBLIC cinque_gui_explorer cinque_gui_records cinque_gui_shell cinque_study)
