cinque_add_library(cinque_gui_thinking
  opinion_graph.cpp
  thought_figures.cpp
  thought_view.cpp
  PUBLIC cinque_arena cinque_gui_widgets)
