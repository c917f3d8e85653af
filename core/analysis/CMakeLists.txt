cinque_add_library(cinque_analysis
  analysis_status.cpp
  analyst.cpp
  chance_words.cpp
  PUBLIC cinque_judge cinque_play)
