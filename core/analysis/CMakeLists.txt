cinque_add_library(cinque_analysis
  analysis_keeper.cpp
  analysis_status.cpp
  analyst.cpp
  chance_words.cpp
  defence_map.cpp
  PUBLIC cinque_judge cinque_play cinque_session
  PRIVATE cinque_review)
