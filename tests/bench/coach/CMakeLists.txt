cinque_add_benchmark(coach_bench
  coach_bench.cpp
  LINK cinque_puzzles cinque_review
  NEEDS cinque-builtin cinque-master)

cinque_add_benchmark(proofs_bench
  proofs_bench.cpp
  LINK cinque_review cinque_test_support
  NEEDS cinque-master)
