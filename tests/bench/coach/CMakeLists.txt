cinque_add_benchmark(coach_bench
  coach_bench.cpp
  LINK cinque_coach
  NEEDS cinque-builtin)
