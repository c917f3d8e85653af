cinque_add_library(cinque_gui_records
  game_dialogs.cpp
  game_files.cpp
  game_picker.cpp
  record_list.cpp
  PUBLIC cinque_gui_shell)
