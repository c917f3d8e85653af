cinque_add_library(cinque_gui_explorer
  explorer_rows.cpp
  explorer_view.cpp
  places_dialog.cpp
  row_list.cpp
  PUBLIC cinque_explorer cinque_gui_records
  PRIVATE cinque_study)
