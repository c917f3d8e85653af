cinque_add_library(cinque_gui_coach
  chance_graph.cpp
  coach.cpp
  exercise_panel.cpp
  review_panel.cpp
  threat_marks.cpp
  try_again_panel.cpp
  PUBLIC cinque_gui_shell cinque_review)
