cinque_add_library(cinque_gui_board
  board_input.cpp
  board_view.cpp
  empty_board.cpp
  marks.cpp
  markup_painter.cpp
  painter.cpp
  scene.cpp
  stone_icon.cpp
  textures.cpp
  theme.cpp
  PUBLIC cinque_records cinque_gui_widgets)
