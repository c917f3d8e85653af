cinque_add_library(cinque_gui_picture
  image_editor.cpp
  picture.cpp
  picture_commands.cpp
  PUBLIC cinque_gui_shell cinque_process)
