cinque_add_benchmark(players_bench
  containment_bench.cpp
  LINK cinque_players cinque_fixtures)
