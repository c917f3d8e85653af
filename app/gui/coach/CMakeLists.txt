cinque_add_library(cinque_gui_coach
  coach.cpp
  coach_panel.cpp
  exercise_panels.cpp
  review_panel.cpp
  threat_marks.cpp
  PUBLIC cinque_gui_shell)
