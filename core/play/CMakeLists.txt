cinque_add_library(cinque_play
  seat.cpp
  status.cpp
  table.cpp
  thinker.cpp
  PUBLIC cinque_players cinque_records cinque_tasks)
