cinque_add_library(cinque_gui_puzzles
  progress_dialog.cpp
  puzzle_commands.cpp
  puzzle_panel.cpp
  rating_graph.cpp
  PUBLIC cinque_gui_coach cinque_puzzles)
