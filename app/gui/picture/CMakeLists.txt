cinque_add_library(cinque_gui_picture
  animation.cpp
  diagram.cpp
  diagram_dialog.cpp
  diagram_form.cpp
  image_editor.cpp
  picture.cpp
  picture_commands.cpp
  picture_preview.cpp
  print_theme.cpp
  PUBLIC cinque_gui_shell cinque_process)
