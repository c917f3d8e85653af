cinque_add_library(cinque_gui_records
  charset_notice.cpp
  game_dialogs.cpp
  game_drop.cpp
  game_files.cpp
  game_picker.cpp
  game_saver.cpp
  record_list.cpp
  PUBLIC cinque_gui_shell)
