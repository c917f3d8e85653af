cinque_add_library(cinque_play
  draw_offer.cpp
  opening_words.cpp
  perfect_seat.cpp
  places.cpp
  seat.cpp
  status.cpp
  table.cpp
  table_clocks.cpp
  table_computer.cpp
  thinker.cpp
  turn_timer.cpp
  PUBLIC cinque_players cinque_records cinque_tasks)
