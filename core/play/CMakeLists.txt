cinque_add_library(cinque_play
  score_book.cpp
  settings.cpp
  status.cpp
  table.cpp
  thinker.cpp
  PUBLIC cinque_players cinque_records
  PRIVATE cinque_storage)
