cinque_add_benchmark(builtin_bench
  builtin_bench.cpp
  LINK cinque_coach
  NEEDS cinque-builtin)
