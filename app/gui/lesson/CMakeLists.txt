cinque_add_library(cinque_gui_lesson
  lesson_panel.cpp
  PUBLIC cinque_gui_coach)
