cinque_add_library(cinque_analysis
  analysis_status.cpp
  analyst.cpp
  best_lines.cpp
  chance_curve.cpp
  chance_words.cpp
  PUBLIC cinque_play)
