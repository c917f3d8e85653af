cinque_add_library(cinque_play
  exercise.cpp
  review_table.cpp
  roster.cpp
  score_book.cpp
  scorekeeper.cpp
  scoresheet.cpp
  seating.cpp
  session.cpp
  set_up_table.cpp
  settings.cpp
  status.cpp
  table.cpp
  table_state.cpp
  thinker.cpp
  PUBLIC cinque_coach cinque_players cinque_records
  PRIVATE cinque_arena cinque_storage)
