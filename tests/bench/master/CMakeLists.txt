cinque_add_benchmark(master_bench
  master_bench.cpp
  LINK cinque_master cinque_players
  NEEDS cinque-master)
