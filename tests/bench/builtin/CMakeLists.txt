cinque_add_benchmark(builtin_bench
  builtin_bench.cpp
  LINK cinque_puzzles
  NEEDS cinque-builtin)
